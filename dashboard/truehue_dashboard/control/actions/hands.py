"""Counting a show of hands. Every digit is stored as it is typed, so Undo takes back one digit."""

import re
from typing import assert_never

from truehue import limits
from truehue.game.events import HandsCounted
from truehue.game.steps import Step
from truehue.reading.colors import ColorNames
from truehue.rules.palette import Palette
from truehue.text import isolated, plain, quoted
from truehue.words import _, number
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.window_state import Situation

_FEWEST_SPELLED = 3
_COUNTS = re.compile(r"([^\W\d_] ?[0-9]{1,5}[, ]*)+")


def carry_out(now: Situation, command: c.OnHands) -> Situation:
    match command:
        case c.CallColor(color):
            return now.with_board(called=color, digits=0, letters="", is_straying=False)
        case c.TypeLetter(letter):
            return _type_letter(now, letter)
        case c.ToggleShowCounts():
            return now.with_board(shows_counts=not now.hands_board.shows_counts)
        case c.AddHands(by, color):
            color = now.hands_board.called if color is None else color
            if color is None:
                return _without_a_color(now)
            return _count(now, color, max(0, now.round.hands.get(color, 0) + by), digits=0)
        case c.TypeDigit(digit):
            return _type_digit(now, digit)
        case _:
            assert_never(command)


def end_entry(now: Situation) -> Situation:
    """Take a space, which ends a count or parts the words of a color's name."""
    board = now.hands_board
    if board.letters:
        return now.with_board(letters=f"{board.letters.rstrip()} ")
    return now.with_board(digits=None if board.digits else board.digits, is_straying=False)


def _type_letter(now: Situation, letter: str) -> Situation:
    letters = (now.hands_board.letters + letter.casefold())[-limits.NAME_CHARACTERS :]
    meant = _color_meant(now.game.palette, letters)
    if meant is not None and meant in now.game.removed:
        now = now.with_board(called=None, digits=0, letters=letters, is_straying=False)
        return now.saying(_("{color} is not in this game.", color=isolated(now.game.palette[meant].name)))
    now = now.with_board(called=meant, digits=0, letters=letters, is_straying=False)
    if meant is None:
        word = quoted(letters.split()[-1])
        return now.saying(_("{word} is no color. Press Space, and type a color’s letter.", word=word))
    return now


def _color_meant(palette: Palette, letters: str) -> int | None:
    """The color that the last words name, or that the last letter is the key of.

    “red” is Red, although its last letter is Gold's key. Two letters are more likely two colors called.
    """
    names, known = [plain(color.name).replace(" ", "") for color in palette], ColorNames(palette)
    words = letters.split()
    phrases = (plain("".join(words[start:])) for start in range(len(words)))
    for phrase in (phrase for phrase in phrases if len(phrase) >= _FEWEST_SPELLED):
        if begun := [index for index, name in enumerate(names) if name.startswith(phrase)]:
            return min(begun, key=lambda index: len(names[index]))
        if (index := known.spelled(phrase)) is not None:  # “grey”, or “café” for Marrón
            return index
    if len(words[-1]) >= _FEWEST_SPELLED:
        return None
    return next((index for index, color in enumerate(palette) if color.key.casefold() == letters[-1]), None)


def are_counts(palette: Palette, text: str) -> bool:
    """Whether a text reads as counts, as “b12 g7” does. “U2” is a subject."""
    keys = {color.key.casefold() for color in palette}
    return bool(_COUNTS.fullmatch(text)) and set(filter(str.isalpha, text.casefold())) <= keys


def typed_too_early(now: Situation, text: str) -> Situation:
    """Enter counts that were typed on the subject's screen."""
    now = now.going_to(Step("hands", now.step.round))
    for key in filter(str.isalnum, text):
        now = _type_digit(now, int(key)) if key.isdecimal() else _type_letter(now, key)
    return now.saying(_("{text} was taken for the counts. Undo takes it back.", text=quoted(text)))


def _without_a_color(now: Situation) -> Situation:
    return now.saying(_("The color comes first: type its letter or click it, and then its count."))


def _type_digit(now: Situation, digit: int) -> Situation:
    color, digits = now.hands_board.called, now.hands_board.digits
    if color is None or digits is None:
        return _without_a_color(_with_stray(now, digit))
    old = now.round.hands.get(color, 0)
    if digits:
        return _count(now, color, old * 10 + digit, digits + 1)
    now = _count(now, color, digit, digits=min(digit, 1))
    if old:
        name = now.game.palette[color].name
        return now.saying(
            _("{color} had {count}, and is counted anew. Undo takes it back.", color=name, count=number(old))
        )
    return now


def _with_stray(now: Situation, digit: int) -> Situation:
    """Keep a count that has no color, so that the gate can say that it is not in."""
    board = now.hands_board
    if board.is_straying:
        *strays, last = board.strays
    else:
        strays, last = list(board.strays), board.letters
    stray = f"{last}{digit}"[: limits.NAME_CHARACTERS]
    return now.with_board(strays=(*strays, stray), is_straying=True, letters="")


def _count(now: Situation, color: int, count: int, digits: int) -> Situation:
    if count > limits.HANDS:
        return now.saying(
            _("A color can have at most {most} hands, so that key is not in.", most=number(limits.HANDS))
        )
    if count != now.round.hands.get(color, 0):
        now = now.recording([HandsCounted(now.round.number, {color: count})])
    return now.with_board(called=color, digits=digits, letters="", is_straying=False)
