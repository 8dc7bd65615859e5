"""The one function that carries a command out. It is pure: `door` stores what comes of it."""

from dataclasses import replace
from typing import assert_never

from truehue.game.events import Titled
from truehue.game.stage import settle
from truehue.text import as_name
from truehue_dashboard import commands as c
from truehue_dashboard.actions import (
    board,
    hands,
    moving,
    news,
    passing,
    preparing,
    real_life,
    typing,
    undoing,
)
from truehue_dashboard.console import Situation


def carry_out(before: Situation, command: c.Command) -> Situation:
    """Raises InputError if the command is refused."""
    now, goes_on = typing.finish(before.saying(""), command)
    if goes_on:
        if not isinstance(command, c.Answer) and command != now.console.asked:
            now = now.with_console(asked=None, question=())
        now = _dispatch(now, command)
    now = settled(now)
    if (
        now.events
        and now.step.round in before.stage.revealed
        and not isinstance(command, c.Change | c.Answer)
    ):
        return news.of_correction(before, now)
    return now


def _dispatch(now: Situation, command: c.Command) -> Situation:
    if isinstance(command, c.Moving):
        return moving.carry_out(now, command)
    if isinstance(command, c.Typing):
        return typing.carry_out(now, command)
    if isinstance(command, c.Preparing):
        return preparing.carry_out(now, command)
    if isinstance(command, c.OnBoard):
        return board.carry_out(now, command) if now.on_board else now  # a click from a screen that has gone
    if isinstance(command, c.Counting):
        return hands.carry_out(now, command) if now.counts_hands else now
    if isinstance(command, c.Change):
        return real_life.propose(now, command)
    match command:
        case c.Answer(yes):
            return real_life.answer(now, yes=yes)
        case c.Undo():
            return undoing.undo(now)
        case c.Redo():
            return undoing.redo(now)
        case c.EnterLateKeys():
            return now.with_console(late=())  # the door then sends them one by one
        case c.EnterAtOnce(events, notice):
            return now.recording(events).saying(notice)
        case c.Retitle(title):
            return now.recording([Titled(as_name(title))])
        case c.SeePrompts():
            return passing.see(now)
        case c.SwapPrompt(number, text):
            return passing.swap(now, number, text)
        case c.Explain(notice):
            return now.saying(notice)
        case _:
            assert_never(command)


def settled(now: Situation) -> Situation:
    """Moved, if a change to the game has taken this window's step or its player away."""
    console = now.console
    if console.aside and console.aside.round not in now.game.rounds:
        now = replace(now, console=console.cleared(now.stage))
    if not now.console.aside:
        now = now.with_stage(settle(now.game, now.stage))
    if now.console.cursor is not None and now.console.cursor not in now.game.by_id:
        now = now.with_console(cursor=None, picked=False)
    if now.console.dialog in ("scan", "paste") and not now.on_board:
        now = now.with_console(dialog=None)
    return now if now.console is console else now.saying(console.notice)
