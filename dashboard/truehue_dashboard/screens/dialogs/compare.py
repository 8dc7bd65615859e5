"""Tick the groups to see beside this one."""

import streamlit as st

from truehue.storage import comparable
from truehue.storage.summaries import comparable_subjects
from truehue.words import _
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import Compare
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens import compare
from truehue_dashboard.screens.dialogs.sending import send


def show(handler: CommandHandler, now: Situation) -> None:
    folder, game = handler.folder, now.counted
    subjects = comparable_subjects(game)
    ticked = {each.id: each for each in comparable.with_ids(folder, now.stage.compared_games)}
    others = ticked | {
        each.id: each for each in comparable.sharing_a_subject(folder, handler.game_id, subjects)
    }
    st.write(_("Tick the groups to see beside this one."))
    chosen = compare.ticked_games(subjects, list(others.values()), ticked, key=handler.game_id)
    with st.container(horizontal=True):
        if st.button(_("Show on the wall"), type="primary", disabled=not chosen):
            send(handler, Compare(tuple(each.id for each in chosen)))
        if chosen:
            compare.downloads(game.kind, lambda: [game, *comparable.read_games(chosen, game.title)])
