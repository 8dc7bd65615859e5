"""Set-up: where the prompts come from."""

import streamlit as st

from truehue.game import prompt_deck, setup
from truehue.game.model import KINDNESS_FROM, Game
from truehue.game.records import Kind, WayName
from truehue.game.rulebook import RULES, rules_for
from truehue.game.ways import WAYS
from truehue.prompts import Pack
from truehue.storage import pack_files
from truehue.storage.folder import Folder
from truehue.text import quoted
from truehue.words import _
from truehue_dashboard.screens.form_memory import FormMemory


def choose(
    form: FormMemory,
    folder: Folder,
    kind: Kind,
    way: WayName,
    players: int,
    *,
    previous_game: Game | None,
    compared_game: Game | None,
) -> tuple[Pack | None, list[str]]:
    """Ask for the pack, and return it with notes. `compared_game` is another group's."""
    no_pack, same_as_others = _("The cards from our own box"), _("As the other group")
    all_packs, _faults = pack_files.load_all(folder)
    packs = {pack.name: pack for pack in all_packs if _suits(pack, kind)}
    has_players = rules_for(kind, way).has_players
    if not has_players:  # it is nobody's turn to think of a subject
        no_pack, packs = (
            _("I will type the subjects"),
            {name: p for name, p in packs.items() if p.ready_subjects or p.fixed},
        )
    usual, notes = next(iter(packs), no_pack), []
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
    if form.values.get("pack") not in names:
        form.values.pop("pack", None)

    def box(name: str, key: str) -> str:
        return st.selectbox(_("Prompts: a pack, or your box"), names, names.index(name), key=key, width=300)

    def toggle(is_on: bool, key: str) -> bool:
        return st.toggle(_("Ready subjects"), is_on, key, _("Off: a player names a subject in a category."))

    with st.container(width=300, gap="xxsmall"):
        pack = packs.get(form.field("pack", usual, box))
        if pack and pack.ready_subjects and pack.categories and RULES[kind].plays_colors and has_players:
            is_usual = players >= KINDNESS_FROM or WAYS[kind][way].prefers_ready_subjects
            pack = prompt_deck.for_playing(pack, ready=form.field("ready subjects", is_usual, toggle))
    return pack, notes


def _suits(pack: Pack, kind: Kind) -> bool:
    rules = RULES[kind]
    return bool(rules.prompt_cards(pack) or pack.fixed or (rules.plays_colors and pack.ready_subjects))
