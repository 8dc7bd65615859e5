"""Chooses a window's language: its game's, or else the facilitator's."""

from contextlib import suppress

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from truehue.errors import InputError
from truehue.storage import preferences
from truehue.storage.folder import Folder
from truehue.words import ENGLISH, language, languages, native_name, nearest_language

_clicked: str | None = None  # since the start, in any window: there is one facilitator


def for_this_run(folder: Folder, game_id: str | None, asked_for: str | None) -> str:
    code = (game_id and _of_the_game(folder, game_id)) or _of_the_facilitator(folder, asked_for)
    st.session_state["language"] = code if code in languages() else ENGLISH
    return code


def of_the_session() -> str:
    """The language for callbacks and dialogs, which Streamlit runs outside the page's own run."""
    is_in_a_session = get_script_run_ctx(suppress_warning=True) is not None
    return str(st.session_state.get("language", ENGLISH)) if is_in_a_session else ENGLISH


def _of_the_game(folder: Folder, game_id: str) -> str | None:
    known: dict[str, str] = st.session_state.setdefault("languages of games", {})
    if game_id not in known:
        with suppress(InputError):  # the game's own screen says why
            known[game_id] = folder.open(game_id).read()[0].settings.language
    return known.get(game_id)


def _of_the_facilitator(folder: Folder, asked_for: str | None) -> str:
    """The language that was clicked, asked for by command or stored, or else the browser's."""
    stored = preferences.load(folder, preferences.LANGUAGE_FILE).decode(errors="replace").strip()
    wishes = (_clicked, asked_for, stored)
    return next((code for code in wishes if code in languages()), None) or nearest_language(st.context.locale)


def menu(folder: Folder) -> None:
    global _clicked
    if code := st.menu_button(native_name(language()), languages(), format_func=native_name):
        _clicked = code
        preferences.save(folder, preferences.LANGUAGE_FILE, code.encode())
        st.rerun()
