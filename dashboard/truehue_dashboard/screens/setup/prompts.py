"""Set-up: where the prompts come from."""

import streamlit as st

from truehue.game import setup
from truehue.game.folder import Folder
from truehue.game.model import Game, Kind
from truehue.prompts import Pack
from truehue.text import quoted
from truehue_dashboard.screens.drafts import Draft

_NO_PACK = "The cards from our own box"
_SAME = "The same as the other group’s"


def choose(
    draft: Draft, folder: Folder, kind: Kind, *, again: Game | None, beside: Game | None
) -> tuple[Pack | None, list[str]]:
    """The pack, and notes on it. `again` is this group's last game, and `beside` another group's."""
    packs = {pack.name: pack for pack in folder.packs()[0] if pack.cards(kind) or pack.fixed}
    usual, notes = next(iter(packs)), []
    if beside and any(round.prompt for round in beside.rounds.values()):
        packs[_SAME] = Pack("", fixed=tuple(round.prompt or "" for round in beside.rounds.values()))
        usual = _SAME
    if beside:
        notes = setup.spoken_only(beside)
    if again and again.settings.pack is None:
        usual = _NO_PACK
    elif again and (last := packs.get(again.settings.pack or "")):
        if rest := setup.rest_of(last, again):
            packs[last.name], usual = rest, last.name
        else:
            notes = [f"This group has played {quoted(last.name)} to its end. Choosing it starts it over."]
    names = [*packs, _NO_PACK]
    if draft.values.get("pack") not in names:
        draft.values.pop("pack", None)

    def box(name: str, key: str) -> str:
        return st.selectbox("Prompts: a pack, or your box", names, names.index(name), key=key, width=300)

    return packs.get(draft.field("pack", usual, box)), notes
