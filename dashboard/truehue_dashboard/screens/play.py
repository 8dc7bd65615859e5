"""A game in a window: store what was pressed, show the result, and open any dialog that was asked for."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import streamlit as st

from truehue.errors import InputError
from truehue.storage.bookmark import Clock
from truehue.storage.folder import Folder
from truehue.words import _
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens import dialogs
from truehue_dashboard.screens.components import mount
from truehue_dashboard.screens.dialogs import scan
from truehue_dashboard.screens.navigation import go_to
from truehue_dashboard.stage import desk
from truehue_dashboard.stage.html import tag


def show(folder: Folder, game_id: str) -> None:
    batch: dict[str, Any] = st.session_state.get("stage", {}).get("batch") or {}
    wall_of = st.query_params.get("wall")  # in the projector's window, the name of its desk
    handler = CommandHandler(
        folder, game_id, wall_of or batch.get("window", ""), bool(wall_of or batch.get("twoWindows"))
    )
    presses = batch["presses"] if batch.get("game") == game_id else []
    failure = ""
    try:
        if (presses or handler.two_windows) and batch.get("nonce", "") != st.session_state.get("stored"):
            goes_home = handler.take(presses)
            st.session_state["stored"] = batch.get("nonce", "")
            if goes_home:
                go_to(screen="home")
        st.session_state["shown"] = game_id, time.time(), *_look(handler)
    except InputError as error:
        failure = _("Not saved yet. {why} Your keys are kept, and will follow.", why=error)
        if st.session_state.get("shown", [None])[0] != game_id:
            st.session_state["shown"] = game_id, time.time(), *_look_or_wait(handler)
    read_at, now, clock = st.session_state["shown"][1:]
    has_dialog = bool(now.window.dialog and handler.window_id and not (wall_of or failure))
    mount.stage(
        {
            **(
                _render(now, clock, failure, is_projector=bool(wall_of))
                if handler.window_id
                else {"html": ""}
            ),
            "game": game_id,
            "wallOf": wall_of,
            "window": handler.window_id,
            "twoWindows": now.two_windows,
            "readAt": read_at,
            "version": f"{len(now.history.in_force)} {clock.pressed_at} {hash(repr(now.stage))}",
            "stored": {} if failure else {press["client"]: press["number"] for press in presses},
            "sound": now.stage.sound,
            "failed": bool(failure),
            "paused": has_dialog,
            "run": time.time(),  # new data every time, so that the browser hears back
        }
    )
    if "watch" in st.query_params:
        st.html(tag("p.watched", _("A made-up game that plays by itself. Any key takes over.")))
    if has_dialog:
        dialogs.show(handler, now.window.dialog)


def _look(handler: CommandHandler) -> tuple[Situation, Clock]:
    """Read the situation, after ending any scan whose dialog has closed."""
    now, clock = handler.look()
    has_left_scan = handler.window_id and now.window.dialog != "scan"
    return handler.look() if has_left_scan and scan.finish(handler, now.game) else (now, clock)


def _render(now: Situation, clock: Clock, failure: str, *, is_projector: bool) -> dict[str, str]:
    """Render this window's HTML. A desk gets the wall's too, and hands it to the projector's window."""
    if not now.two_windows:
        return {"html": _html_or_stand_in(lambda: desk.one_window(now, failure), has_controls=True)}
    wall = _html_or_stand_in(lambda: desk.projector_window(now), has_controls=False)
    if is_projector:
        return {"html": wall, "title": _("truehue: the wall")}
    own = _html_or_stand_in(
        lambda: desk.desk_window(now, clock.elapsed(time.time()), failure), has_controls=True
    )
    return {"html": own, "wall": wall}


def _html_or_stand_in(draw: Callable[[], str], *, has_controls: bool) -> str:
    """A window's HTML, or a stand-in if that fails, so that no step is a dead end."""
    try:
        return draw()
    except Exception:
        logging.getLogger(__name__).exception("A screen could not be drawn")
        return desk.stand_in(has_controls=has_controls)


def _look_or_wait(handler: CommandHandler) -> tuple[Situation, Clock]:
    """Read the situation. If that fails, raise the error, and try again every two seconds."""

    @st.fragment(run_every=2)
    def try_again() -> None:
        with suppress(InputError):
            handler.look()
            st.rerun()

    try:
        return handler.look()
    except InputError:
        try_again()
        raise
