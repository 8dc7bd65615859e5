"""Play again, with the same group or with another, and see two groups side by side."""

import secrets

import streamlit as st

from truehue.game.model import Game
from truehue.game.setup import spoken_only
from truehue.results.findings.comparison import subjects
from truehue.words import _
from truehue_dashboard.commands import Compare, OpenDialog
from truehue_dashboard.components.markup import plain
from truehue_dashboard.console import Situation
from truehue_dashboard.door import Door
from truehue_dashboard.screens import saved_games
from truehue_dashboard.screens.dialogs.sending import send
from truehue_dashboard.screens.navigation import errors_shown, go_to

_LOOKED_THROUGH = 40


def show(door: Door, now: Situation) -> None:
    ways = {
        "again": _("The same group, with new prompts"),
        "beside": _("The same prompts, with another group"),
    }
    for way, label in ways.items():
        if st.button(label, width="stretch", type="primary" if way == "again" else "secondary"):
            with errors_shown():
                door.do(OpenDialog(None))
                go_to(screen="setup", draft=secrets.token_hex(4), **{way: door.game_id})
    for note in spoken_only(now.game):
        st.caption(note)
    if others := _with_the_same_subjects(door, now.game):
        st.write(_("Other groups played these subjects too. See them side by side:"))
    for id, other in others.items():
        if st.button(plain(saved_games.label(door.folder, id, other)), key=f"compare-{id}", width="stretch"):
            send(door, Compare(id))


def _with_the_same_subjects(door: Door, game: Game) -> dict[str, Game]:
    """An outline is quick to read, and rules most games out."""
    ours, others = subjects(game).keys(), {}
    for id, outline in saved_games.recent(door.folder, _LOOKED_THROUGH).items():
        prompts = {(round.prompt or "").casefold() for round in outline.rounds.values()}
        if id != door.game_id and ours & prompts and ours & subjects(door.folder.peek(id)).keys():
            others[id] = outline
    return others
