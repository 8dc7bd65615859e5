"""Where presses and changes meet the saved game. Nothing is shown before it is on disk."""

import logging
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from truehue.game.events import Event
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.game.saved import Edit, SavedGame
from truehue.game.view import View, settle
from truehue.results.differences import news
from truehue.text import counted
from truehue_dashboard.keys import press
from truehue_dashboard.keys.move import Press, say
from truehue_dashboard.keys.undoing import after_redo, after_undo

FAILED = "That key met a fault in truehue, and was not entered. The terminal has the details."
_SAME_MOMENT = 2  # seconds, within which two tabs' keys may arrive in either order

Change = Callable[[Game, View], tuple[Sequence[Event], View]]


def take(saved: SavedGame, batch: Iterable[Mapping[str, Any]], pages: Callable[[Game, View], int]) -> bool:
    """Store a browser's presses, each at most once and all together. True if one of them was Home.

    `pages` says how many pages a screen has, so that paging stops at the last.
    """
    home = False
    with saved.edit() as edit:
        for sent in batch:
            if not edit.is_new(sent["client"], sent["number"]):
                continue
            view, pressed = edit.view, Press(sent["what"], sent["detail"], sent.get("code", ""))
            pressed_at = sent.get("at", 0)
            if sent["client"] != view.typist and pressed_at < view.pressed_at - _SAME_MOMENT <= time.time():
                edit.view = _set_aside(view, pressed)
                continue
            edit.view = replace(view, typist=sent["client"], pressed_at=pressed_at)
            if pressed.what == "late":
                edit.view = replace(edit.view, late=())
            home |= pressed.what == "home"
            for each in [Press(*late) for late in view.late] if pressed.what == "late" else [pressed]:
                _press(edit, each)
            if edit.view.page > view.page:
                edit.view = replace(edit.view, page=min(edit.view.page, pages(edit.game, edit.view) - 1))
    return home


def _set_aside(view: View, pressed: Press) -> View:
    """A key that waited while another tab went on has most likely been typed again there."""
    late = (*view.late, (pressed.what, pressed.detail, pressed.code))
    notice = f"Not entered, since the game has gone on: {counted(len(late), 'key')} from an earlier tab."
    return replace(view, late=late, notice=notice)


def _press(edit: Edit, pressed: Press) -> None:
    # Notices go on the wall, so they are worded with the wall's names. Seating stores names, so not there.
    game = edit.game if edit.view.step.phase == "seating" else for_the_wall(edit.game)
    before, standing = edit.game, len(edit.history.standing)
    try:
        move = press(game, edit.view, pressed)
    except Exception:  # a press that fails is sent again for ever, and would hold up every key behind it
        logging.getLogger(__name__).exception("A key or click could not be handled")
        move = say(edit.view, FAILED)
    revealed = edit.view.revealed
    if move.events:
        edit.record(move.events)
    if move.undo:
        undone = edit.undo()
        edit.view = after_undo(for_the_wall(edit.game), move.view, undone)
    elif move.redo:
        redone = edit.redo()
        edit.view = after_redo(for_the_wall(before), for_the_wall(edit.game), move.view, redone)
    else:
        edit.view = settle(edit.game, move.view)
    if edit.game is not before and edit.view.step.round in revealed:
        _tell_the_news(edit, before, standing, revealed)


def _tell_the_news(edit: Edit, before: Game, standing: int, revealed: frozenset[int]) -> None:
    """Say what a correction has changed, since the first of its keys."""
    since = edit.view.corrected_from
    if since is not None and since <= len(edit.history.standing):
        before = edit.history.after(since)
    else:
        since = min(standing, len(edit.history.standing))
    lines = [edit.view.notice, *news(for_the_wall(before), for_the_wall(edit.game), revealed)]
    edit.view = replace(edit.view, corrected_from=since, notice=" ".join(lines).strip())


def change(saved: SavedGame, work_out: Change) -> None:
    """Store one change as one action. It is worked out from the game as it is on disk at that moment."""
    with saved.edit() as edit:
        events, view = work_out(edit.game, edit.view)
        if events:
            edit.record(events)
        edit.view = settle(edit.game, view)
