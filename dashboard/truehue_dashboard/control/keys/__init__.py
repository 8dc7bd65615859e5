"""What a key means."""

from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions.preparing import lacks_prompt, sides
from truehue_dashboard.control.keys import layouts
from truehue_dashboard.control.keys.boards import keys_of
from truehue_dashboard.control.keys.hands import ONE_HAND, of_a_count
from truehue_dashboard.control.window_state import Situation

_EVERYWHERE: dict[str, c.Command] = {
    **dict.fromkeys(("ArrowRight", " ", "PageDown"), c.Next()),
    **dict.fromkeys(("ArrowLeft", "PageUp"), c.Back()),
    "Enter": c.Confirm(),
    "Escape": c.Cancel(),
    "?": c.ToggleRules(),
}
_ON_A_BOARD: dict[str, c.Command] = {
    "ArrowUp": c.MoveCursor(-1),
    "ArrowDown": c.MoveCursor(1),
    "<": c.MoveGroup(-1),
    ">": c.MoveGroup(1),
    ".": c.MoveGroup(1),
    "-": c.ToggleAway(),
}


def _takes_letters(now: Situation) -> bool:
    """Whether a letter stands for a color or a guess here, and is no part of a text."""
    return (now.on_board or now.step.phase in ("removal", "hands")) and now.window.typed_prompt is None


def learn_layout(now: Situation, pressed: c.Key) -> Situation:
    if _takes_letters(now) and layouts.is_bare_digit(pressed.key, pressed.code):
        return now.with_window(bare_digits=True)
    return now


def meaning(now: Situation, pressed: c.Key) -> c.Command | None:
    key, window = pressed.key, now.window
    if now.stage.rules:
        return _EVERYWHERE.get(key)
    if text := _as_text(now, key):
        return text
    if _takes_letters(now):
        key = layouts.as_meant(key, pressed.code, shift=pressed.shift, bare_digits=window.bare_digits)
    if key == "Backspace" and now.cards_board.seat:
        return c.TypeSeat(now.cards_board.seat[:-1])
    if key == "Backspace" and (now.hands_board.letters or now.hands_board.is_straying):
        return c.Cancel()  # what was typed last is in no count, so there is nothing of it to undo
    if key == "Backspace":
        return c.Redo() if pressed.shift else c.Undo()
    if (now.on_board or now.counts_hands) and _ends_an_entry(now, key):
        return c.EndEntry()
    if now.counts_hands and (len(key) == 1 or key in ONE_HAND) and key != "?":
        return of_a_count(key)
    if key in _EVERYWHERE:
        return _EVERYWHERE[key]
    if now.on_board:
        # Where digits need Shift, it is often still down for the letter after a seat number.
        shift = pressed.shift and not now.cards_board.seat
        return _ON_A_BOARD.get(key) or _on_a_board(now, key.upper(), shift=shift)
    return _elsewhere(now, key)


def _ends_an_entry(now: Situation, key: str) -> bool:
    """Whether a key only parts two entries. On a board, Space does not go to the next screen."""
    parts_entries = key in (" ", ",", ";") or (key == "Enter" and not lacks_prompt(now))
    return parts_entries and now.window.typed_prompt is None


def _as_text(now: Situation, key: str) -> c.Command | None:
    """Take a key as part of a prompt. Text comes so before its field appears, and at the projector."""
    typed = now.window.typed_prompt
    if typed and key == "Backspace":
        return c.TypePrompt(typed[:-1])
    has_field = typed is not None or now.step.phase == "prompt"
    if has_field and len(key) == 1 and (typed or key not in " ?"):
        return c.TypePrompt((typed or "") + key)
    return None


def _on_a_board(now: Situation, letter: str, *, shift: bool) -> c.Command | None:
    return keys_of(now.game).meaning(now, letter, shift=shift) if len(letter) == 1 else None


def _elsewhere(now: Situation, key: str) -> c.Command | None:
    phase, keys = now.step.phase, [color.key for color in now.game.palette]
    if phase == "removal" and key.upper() in keys:
        return c.ToggleRemoved(keys.index(key.upper()))
    if phase == "reveal" and len(key) == 1 and key.isalnum():
        return c.Explain(_("That key is not entered here. Click Correct first."))
    if phase == "scores" and len(key) == 1 and key.isalnum():
        return c.Explain(_("That key is not entered here. Go on to the board first."))
    if key not in ("ArrowUp", "ArrowDown"):
        return None
    is_down = key == "ArrowDown"
    if phase != "prompt":
        return c.TurnPage(1 if is_down else -1)
    return c.PickSide(-1 if is_down else 0) if sides(now) else None
