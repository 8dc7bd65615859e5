"""Streamlit's own widgets, in a dialog over the wall."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st

from truehue.errors import InputError
from truehue.game.folder import Folder
from truehue_dashboard import desk
from truehue_dashboard.components import mount
from truehue_dashboard.screens import print_cards
from truehue_dashboard.screens.dialogs import again, change, export, scan
from truehue_dashboard.screens.dialogs.sitting import Sitting
from truehue_dashboard.screens.navigation import errors_shown

DIALOGS = {
    "change": ("Change the game", change.show),
    "scan": ("Scan the cards", scan.show),
    "export": ("Export", export.show),
    "again": ("Play again", again.show),
    "print": ("Print cards for this game", lambda sitting: print_cards.form(sitting.game)),
}


def show(folder: Folder, game_id: str, panel: str) -> None:
    title, content = DIALOGS[panel]

    def close() -> None:
        st.session_state.pop("scanned", None)
        st.session_state.pop("question", None)
        with suppress(InputError):  # the dialog then stays open, and its next change says why
            desk.change(folder.open(game_id), lambda game, view: ((), replace(view, panel="")))

    @st.dialog(title, width="small" if panel == "again" else "large", on_dismiss=close)
    def dialog() -> None:
        with errors_shown():
            content(Sitting(folder, game_id, *folder.open(game_id).read()))

    mount.forms()
    dialog()
