"""Play again, with the same group or with another."""

import secrets

import streamlit as st

from truehue.game.setup import spoken_only
from truehue.words import _
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import OpenDialog
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens.navigation import errors_shown, go_to


def show(handler: CommandHandler, now: Situation) -> None:
    ways = {
        "again": _("The same group, with new prompts"),
        "beside": _("The same prompts, with another group"),
    }
    for way, label in ways.items():
        if st.button(label, width="stretch", type="primary" if way == "again" else "secondary"):
            with errors_shown():
                handler.do(OpenDialog(None))
                go_to(screen="setup", form=secrets.token_hex(4), **{way: handler.game_id})
    for note in spoken_only(now.game):
        st.caption(note)
