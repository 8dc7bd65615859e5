"""Set-up: where the prompts come from."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from truehue.game import prompt_deck, setup
from truehue.game.model import KINDNESS_FROM, Game
from truehue.game.records import WayName
from truehue.game.rulebook import rules_for
from truehue.game.ways import WAYS
from truehue.prompts import Pack
from truehue.storage import pack_files
from truehue.text import quoted
from truehue.words import _
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.setup.context import Context


def choose(
    form: FormMemory,
    context: Context,
    way: WayName,
    players: int,
    last: Game | None,
    under_the_tiles: DeltaGenerator,
) -> tuple[Pack | None, list[str]]:
    """Draw the options, and return the pack with notes. A room with cards is asked `under_the_tiles`."""
    packs, usual, notes = _offered(context, way, last)
    has_cards = WAYS[context.kind][way].supplies == "cards"
    had_no_pack = bool(
        last and last.settings.pack is None and last.settings.way == way and not context.compared
    )
    if has_cards:
        sources = {"ours": _("Prompts from truehue"), "box": _("Prompts from the box")}
        with under_the_tiles:
            source = form.choice(
                "source",
                _("Prompts"),
                sources,
                "box" if had_no_pack else "ours",
                label_visibility="collapsed",
            )
        if source == "box":
            st.caption(_("The box’s own cards give the prompts."))
            return None, notes
    none = _("None: we make up our own")
    names = [*packs, *([] if has_cards else [none])]
    if form.values.get("pack") not in names:
        form.values.pop("pack", None)

    def box(name: str, key: str) -> str:
        return st.selectbox(_("Pack of prompts"), names, names.index(name), key=key)

    pack = packs.get(form.field("pack", none if had_no_pack and not has_cards else usual, box))
    rules = rules_for(context.kind, way)
    if pack and pack.ready_subjects and pack.categories and rules.plays_colors and rules.has_players:
        is_usual = players < KINDNESS_FROM and not WAYS[context.kind][way].prefers_ready_subjects
        are_named = form.toggle("named subjects", _("Players name the subjects"), is_usual)
        st.caption(_("In turn, each gets a category. Otherwise the wall gives the subjects."))
        pack = prompt_deck.for_playing(pack, ready=not are_named)
    return pack, notes


def _offered(context: Context, way: WayName, last: Game | None) -> tuple[dict[str, Pack], str, list[str]]:
    """The packs by their names, the usual one's name, and notes. One in order goes on where it stopped."""
    rules = rules_for(context.kind, way)
    packs = {
        pack.name: pack
        for pack in pack_files.load_all(context.folder)[0]
        if pack.fixed
        or (rules.plays_colors and pack.ready_subjects)
        or (rules.has_players and rules.prompt_cards(pack))
    }
    usual, notes = next(iter(packs)), []
    if last and (played := pack_files.of_game(context.folder, last)) and played.name in packs:
        if rest := setup.rest_of(played, last):
            packs[played.name], usual = rest, played.name
        else:
            notes = [
                _(
                    "This group has played {pack} to its end. Choosing it starts it over.",
                    pack=quoted(played.name),
                )
            ]
    if other := context.compared:
        notes = setup.spoken_only(other)
        if any(round.prompt for round in other.rounds.values()):
            usual = _("As the other group")
            packs[usual] = Pack("", fixed=tuple(round.prompt or "" for round in other.rounds.values()))
    return packs, usual, notes
