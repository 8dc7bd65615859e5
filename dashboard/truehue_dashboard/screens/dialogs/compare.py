"""Tick the groups to see beside this one."""

import streamlit as st

from truehue.storage import summaries
from truehue.words import _
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import Compare
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens import compare
from truehue_dashboard.screens.dialogs.sending import send


def show(handler: CommandHandler, now: Situation) -> None:
    others = {each.id: each for each in summaries.with_ids(handler.folder, now.stage.compared_games)}
    ticked = set(others)
    others |= {
        each.id: each for each in summaries.sharing_a_subject(handler.folder, handler.game_id, now.game)
    }
    st.write(_("Tick the groups to see beside this one."))
    chosen = compare.ticked_games(now.counted, list(others.values()), ticked, key=handler.game_id)
    with st.container(horizontal=True):
        if st.button(_("Show on the wall"), type="primary", disabled=not chosen):
            send(handler, Compare(tuple(each.id for each in chosen)))
        if chosen:
            compare.downloads([now.counted, *summaries.told_apart(chosen, now.game.title)])
