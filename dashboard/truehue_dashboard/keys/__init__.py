"""What a key or a click means: one pure function, `press`."""

from dataclasses import replace

from truehue.errors import InputError
from truehue.game.events import replay
from truehue.game.model import Game
from truehue.game.steps import BOARDS
from truehue.game.view import View
from truehue_dashboard.keys import board, layouts, moving, prompt, start
from truehue_dashboard.keys.move import Move, Press

_NAMED = {
    **dict.fromkeys(("ArrowRight", " ", "PageDown"), "next"),
    **dict.fromkeys(("ArrowLeft", "PageUp"), "back"),
    "Backspace": "undo",
    "ArrowUp": "up",
    "ArrowDown": "down",
    "Enter": "enter",
    "Escape": "escape",
    "?": "help",
}


def press(game: Game, view: View, pressed: Press) -> Move:
    view = replace(view, notice="")
    try:
        if typed := prompt.typing(view, pressed):
            return Move(typed)
        if pressed.what in ("key", "shift"):
            view, pressed = _named(view, pressed)
        if typed := board.typing(view, pressed):
            return Move(typed)
        # Whatever comes after half-typed text or a half-typed number first ends it. Enter does nothing more.
        if view.draft is not None:
            saved = prompt.finish(game, view, pressed)
        elif view.typed:
            saved = board.end_number(game, view, pressed)
        else:
            return _meaning(game, view, pressed)
        held = saved.view.notice and (pressed.what == "next" or not saved.events)
        if held or pressed.what in ("enter", "escape", "undo", "redo"):
            return saved
        move = _meaning(replay(saved.events, game), saved.view, pressed)
        return replace(move, events=(*saved.events, *move.events))
    except InputError as error:
        return Move(replace(view, notice=str(error)))


def _named(view: View, pressed: Press) -> tuple[View, Press]:
    key, shift = pressed.detail, pressed.what == "shift"
    if view.step.phase in (*BOARDS, "removal") and view.draft is None:
        view = replace(view, bare_digits=view.bare_digits or layouts.is_bare_digit(key, pressed.code))
        key = layouts.as_meant(key, pressed.code, shift=shift, bare_digits=view.bare_digits)
    if key == "Backspace" and shift:
        return view, Press("redo")
    if key in _NAMED:
        return view, Press(_NAMED[key])
    # Where digits need Shift, it is often still down for the letter after a seat number.
    return view, Press("key" if view.typed else pressed.what, key)


def _meaning(game: Game, view: View, pressed: Press) -> Move:
    if view.panel == "rules":
        return moving.in_rules(view, pressed)
    if pressed.what != view.asked:
        view = replace(view, asked="")
    own = {"seating": start.seating, "removal": start.removal, "prompt": prompt.press}.get(view.step.phase)
    if view.step.phase in BOARDS:
        own = board.press
    return (own and own(game, view, pressed)) or moving.press(game, view, pressed)
