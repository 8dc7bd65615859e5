"""Set-up: where the prompts come from."""

import streamlit as st

from truehue.game import setup
from truehue.game.folder import Folder
from truehue.game.model import RULES, Game, Kind, Way
from truehue.prompts import Pack
from truehue.text import quoted
from truehue.words import _
from truehue_dashboard.screens.drafts import Draft


def choose(
    draft: Draft,
    folder: Folder,
    kind: Kind,
    way: Way,
    *,
    previous_game: Game | None,
    compared_game: Game | None,
) -> tuple[Pack | None, list[str]]:
    """The pack, and notes on it. The previous game is this group's, and the compared one another's."""
    no_pack, same_as_others = _("The cards from our own box"), _("As the other group")
    all_packs, _faults = folder.packs()
    packs = {pack.name: pack for pack in all_packs if RULES[kind].prompt_cards(pack) or pack.fixed}
    if way == "hands":  # it is nobody's turn to think of a subject
        no_pack, packs = (
            _("I will type the subjects"),
            {name: p for name, p in packs.items() if p.subjects or p.fixed},
        )
    usual, notes = next(iter(packs)), []
    if compared_game and any(round.prompt for round in compared_game.rounds.values()):
        packs[same_as_others] = Pack(
            "", fixed=tuple(round.prompt or "" for round in compared_game.rounds.values())
        )
        usual = same_as_others
    if compared_game:
        notes = setup.spoken_only(compared_game)
    if previous_game and previous_game.settings.pack is None:
        usual = no_pack
    elif previous_game and (last := packs.get(previous_game.settings.pack or "")):
        if rest := setup.rest_of(last, previous_game):
            packs[last.name], usual = rest, last.name
        else:
            notes = [
                _(
                    "This group has played {pack} to its end. Choosing it starts it over.",
                    pack=quoted(last.name),
                )
            ]
    names = [*packs, no_pack]
    if draft.values.get("pack") not in names:
        draft.values.pop("pack", None)

    def box(name: str, key: str) -> str:
        return st.selectbox(_("Prompts: a pack, or your box"), names, names.index(name), key=key, width=300)

    return packs.get(draft.field("pack", usual, box)), notes
