"""Counting a show of hands. Every digit is stored as it is typed, so Undo takes back one digit."""

import re
from typing import assert_never

from truehue import limits
from truehue.game.events import HandsCounted
from truehue.game.steps import Step
from truehue.rules.palette import Palette
from truehue.sheets.headings import plain
from truehue.sheets.results.answers import ColorNames
from truehue.text import quoted
from truehue.words import _, ngettext, number
from truehue_dashboard import commands as c
from truehue_dashboard.actions import going
from truehue_dashboard.console import Situation

_FEWEST_SPELLED = 3
_COUNTS = re.compile(r"([^\W\d_] ?[0-9]{1,5}[, ]*)+")
_MOST_DRIFT = 0.2  # of the last round's hands; a bigger change is more likely a slip than the room's doing


def carry_out(now: Situation, command: c.Counting) -> Situation:
    match command:
        case c.CallColor(color):
            return now.with_console(called=color, spelled="", digits=0)
        case c.TypeLetter(letter):
            spelled = (now.console.spelled + letter.casefold())[-limits.NAME_CHARACTERS :]
            meant = _color_meant(now.game.palette, spelled)
            now = now.with_console(called=meant, spelled=spelled, digits=0)
            return now.saying(_("No color has that key.") if meant is None else "")
        case c.ToggleShowCounts():
            return now.with_console(shows_counts=not now.console.shows_counts)
        case c.AddHands(by, color):
            color = now.console.called if color is None else color
            if color is None:
                return _without_a_color(now)
            return _count(now, color, max(0, now.round.hands.get(color, 0) + by), digits=0)
        case c.TypeDigit(digit):
            return _type_digit(now, digit)
        case _:
            assert_never(command)


def _color_meant(palette: Palette, spelled: str) -> int | None:
    """“red” is Red, although its last letter is Gold's key. Two letters are more likely two colors called."""
    names, known = [plain(color.name).replace(" ", "") for color in palette], ColorNames(palette)
    for start in range(len(spelled) - _FEWEST_SPELLED + 1):
        word = plain(spelled[start:])
        if begun := [index for index, name in enumerate(names) if word and name.startswith(word)]:
            return min(begun, key=lambda index: len(names[index]))
        if (index := known.spelled(word)) is not None:  # “grey”, or “café” for Marrón
            return index
    return next((index for index, color in enumerate(palette) if color.key.casefold() == spelled[-1]), None)


def are_counts(palette: Palette, text: str) -> bool:
    """“b12 g7” is, and “U2” is a subject."""
    keys = {color.key.casefold() for color in palette}
    return bool(_COUNTS.fullmatch(text)) and set(filter(str.isalpha, text.casefold())) <= keys


def typed_too_early(now: Situation, text: str) -> Situation:
    """Counts that were typed on the subject's screen go to its board."""
    now = now.going_to(Step("hands", now.step.round))
    for key in filter(str.isalnum, text):
        now = carry_out(now, c.TypeDigit(int(key)) if key.isdecimal() else c.TypeLetter(key))
    return now.saying(_("{text} was taken for the counts. Undo takes it back.", text=quoted(text)))


def _without_a_color(now: Situation) -> Situation:
    return now.saying(_("The color comes first: type its letter or click it, and then its count."))


def _type_digit(now: Situation, digit: int) -> Situation:
    color, digits = now.console.called, now.console.digits
    if color is None:
        return _without_a_color(now)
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


def _count(now: Situation, color: int, count: int, digits: int) -> Situation:
    if count > limits.HANDS:
        return now.saying(
            _("A color can have at most {most} hands, so that key is not in.", most=number(limits.HANDS))
        )
    if count != now.round.hands.get(color, 0):
        now = now.recording([HandsCounted(now.round.number, {color: count})])
    return now.with_console(called=color, spelled="", digits=digits)


def close(now: Situation) -> Situation:
    if now.console.aside:
        return going.back_from_aside(now)
    if not now.round.hands:
        return now.saying(
            _("No hand is counted yet. Pass gives another subject, and Change can skip the round.")
        )
    is_first_time = now.console.asked != c.Next() and now.round.number not in now.stage.revealed
    if is_first_time and (doubt := _what_is_off(now)):
        return now.asking(c.Next(), doubt)
    return going.onward(now)


def _what_is_off(now: Situation) -> str:
    called = now.console.called
    if now.console.spelled and called is not None and called not in now.round.hands:
        return _(
            "{color} has no count. Type it after the letter, or go on.", color=now.game.palette[called].name
        )
    earlier = [round for round in now.game.played if round.number < now.round.number]
    if not earlier:
        return ""
    counted, before = (sum(round.hands.values()) for round in (now.round, earlier[-1]))
    if abs(counted - before) <= max(1, before * _MOST_DRIFT):
        return ""
    return ngettext(
        "{count} hand is counted, and the last round had {before}. Check the counts, or go on.",
        "{count} hands are counted, and the last round had {before}. Check the counts, or go on.",
        counted,
        before=number(before),
    )
