"""A game on the wall: store what was pressed, show the result, and open any dialog that was asked for."""

import secrets
from contextlib import suppress
from typing import Any

import streamlit as st

from truehue.errors import InputError
from truehue.game.folder import Folder
from truehue.game.history import History
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.game.saved import SavedGame
from truehue.game.view import View
from truehue_dashboard import desk
from truehue_dashboard.components import mount
from truehue_dashboard.screens import dialogs, saved_games, wall
from truehue_dashboard.screens.navigation import go_to
from truehue_dashboard.screens.wall.scene import Scene


def show(folder: Folder, game_id: str) -> None:
    saved = folder.open(game_id)
    batch: dict[str, Any] = st.session_state.get("stage", {}).get("batch") or {}
    width = st.session_state["width"] = batch.get("width") or st.session_state.get("width", 1280)
    presses = batch["presses"] if batch.get("game") == game_id else []

    def scene(game: Game, view: View, can_redo: bool = False) -> Scene:
        beside = saved_games.beside(folder, view) if view.step.phase == "results" else None
        return Scene(for_the_wall(game), view, width, beside, can_redo)

    failure = ""
    try:
        if presses and batch["nonce"] != st.session_state.get("stored"):
            home = desk.take(saved, presses, lambda game, view: wall.pages(scene(game, view)))
            st.session_state["stored"] = batch["nonce"]
            if home:
                go_to(screen="home")
        st.session_state["shown"] = game_id, *saved.read_all()
    except InputError as error:
        failure = f"Not saved yet. {error} Your keys are kept, and will follow."
        if st.session_state.get("shown", [None])[0] != game_id:
            st.session_state["shown"] = game_id, *_read_or_wait(saved)
    _, history, view = st.session_state["shown"]
    mount.stage(
        {
            "game": game_id,
            "html": wall.html(scene(history.game, view, bool(history.to_redo)), failure),
            "stored": {} if failure else {press["client"]: press["number"] for press in presses},
            "failed": bool(failure),
            "paused": view.panel in dialogs.DIALOGS and not failure,
            "width": width,
            "run": secrets.token_hex(4),  # new data every time, so that the browser hears back
        }
    )
    if view.panel in dialogs.DIALOGS and not failure:
        dialogs.show(folder, game_id, view.panel)


def _read_or_wait(saved: SavedGame) -> tuple[History, View]:
    """If the game cannot be read, the page says why, and opens it as soon as it can."""

    @st.fragment(run_every=2)
    def try_again() -> None:
        with suppress(InputError):
            saved.read()
            st.rerun()

    try:
        return saved.read_all()
    except InputError:
        try_again()
        raise
