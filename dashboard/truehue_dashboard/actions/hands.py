"""Counting a show of hands. Every digit is stored as it is typed, so Undo takes back one digit."""

from typing import assert_never

from truehue import limits
from truehue.game.events import HandsCounted
from truehue.words import _, ngettext, number
from truehue_dashboard import commands as c
from truehue_dashboard.actions import going
from truehue_dashboard.console import Situation

_MOST_DRIFT = 0.2  # of the last round's hands; a bigger change is more likely a slip than the room's doing


def carry_out(now: Situation, command: c.Counting) -> Situation:
    match command:
        case c.CallColor(None):
            return now.with_console(called=None).saying(_("No color has that key."))
        case c.CallColor(color):
            return now.with_console(called=color, digits=0)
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
    return now.with_console(called=color, digits=digits)


def close(now: Situation) -> Situation:
    if now.console.aside:
        return going.back_from_aside(now)
    if not now.round.hands:
        return now.saying(
            _("No hand is counted yet. To leave this subject out, skip the round under Change.")
        )
    is_first_time = now.console.asked != c.Next() and now.round.number not in now.stage.revealed
    if is_first_time and (doubt := _what_is_off(now)):
        return now.asking(c.Next(), doubt)
    return going.onward(now)


def _what_is_off(now: Situation) -> str:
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
