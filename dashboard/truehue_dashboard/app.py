"""The page: it picks the screen that the address names."""

from importlib import import_module

import streamlit as st

from truehue.errors import InputError
from truehue.game.folder import Folder
from truehue_dashboard.components import mount
from truehue_dashboard.components.markup import plain
from truehue_dashboard.screens import play
from truehue_dashboard.screens.navigation import heading

# Each is imported when it is first opened: some bring pandas with them, which the home screen does not need.
_SCREENS = ("home", "setup", "open_file", "past_games", "packs", "print_cards")


def main(folder: Folder, first_game: str | None = None) -> None:
    if not st.session_state.get("configured"):  # it lasts, and would cost a message at every key
        st.set_page_config(page_title="truehue", page_icon="🎨", layout="wide")
        st.session_state["configured"] = True
    screen = st.query_params.get("screen")
    game_id = st.query_params.get("game", None if screen else first_game)
    try:
        if game_id:
            if "game" not in st.query_params:
                st.query_params["game"] = game_id
            play.show(folder, game_id)
        else:
            mount.styles()
            mount.forms()
            import_module(f"truehue_dashboard.screens.{screen if screen in _SCREENS else 'home'}").show(
                folder
            )
    except InputError as error:
        mount.styles()
        st.error(plain(error))
        heading("That did not work", key="failed")
