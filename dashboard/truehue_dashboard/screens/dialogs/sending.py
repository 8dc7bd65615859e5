"""How a dialog sends its commands."""

import streamlit as st

from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import Command
from truehue_dashboard.screens.navigation import errors_shown


def send(handler: CommandHandler, command: Command) -> None:
    """Carry out a command and redraw the page. If it is refused, the dialog stays and says why."""
    with errors_shown():
        handler.do(command)
        st.rerun()
