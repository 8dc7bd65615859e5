"""Play again, with the same group or with another, and see two groups side by side."""

import secrets
from dataclasses import replace
from functools import partial

import streamlit as st

from truehue.game.setup import spoken_only
from truehue.results.findings.beside import subjects
from truehue_dashboard import desk
from truehue_dashboard.components.markup import plain
from truehue_dashboard.screens import saved_games
from truehue_dashboard.screens.dialogs.sitting import Sitting
from truehue_dashboard.screens.navigation import errors_shown, go_to

_LOOKED_THROUGH = 40


def show(sitting: Sitting) -> None:
    folder, game, prompts = sitting.folder, sitting.game, f"{sitting.game.words.prompt}s"
    for way, text in (
        ("again", f"The same players, with new {prompts}"),
        ("beside", f"The same {prompts}, with another group"),
    ):
        if st.button(text, width="stretch", type="primary" if way == "again" else "secondary"):
            with errors_shown():
                desk.change(folder.open(sitting.game_id), lambda game, view: ((), replace(view, panel="")))
                go_to(screen="setup", draft=secrets.token_hex(4), **{way: sitting.game_id})
    for note in spoken_only(game):
        st.caption(note)
    ours = subjects(game).keys()
    past = saved_games.recent(folder, _LOOKED_THROUGH)
    others = {
        id: other
        for id, other in past.items()
        if id != sitting.game_id
        and ours & {(round.prompt or "").casefold() for round in other.rounds.values()}
        if ours & subjects(folder.peek(id)).keys()
    }
    if others:
        st.write("Other groups played these subjects too. See them side by side:")
    for other_id, other in others.items():
        if st.button(
            plain(saved_games.label(folder, other_id, other)), key=f"beside-{other_id}", width="stretch"
        ):
            notice = "The other group is under the tab “Side by side”."
            sitting.look(partial(replace, beside=other_id, panel="", page=0, notice=notice))
