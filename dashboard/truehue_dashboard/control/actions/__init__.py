"""What each command does. `carry_out` is pure: `command_handler` stores what comes of it."""

from dataclasses import replace
from typing import assert_never

from truehue.game.events import GroupChosen, Titled
from truehue.game.stage import go, settle
from truehue.text import as_name
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions import (
    board,
    cards,
    corrections,
    drafts,
    hands,
    passing,
    preparing,
    stars,
    typed_prompt,
    undoing,
    viewing,
    votes,
)
from truehue_dashboard.control.window_state import Situation


def carry_out(before: Situation, command: c.Command) -> Situation:
    """Carry a command out. Raises InputError if it is refused."""
    if isinstance(command, c.EndEntry):
        return _dispatch(before, command)  # what was just said or asked stays
    now, goes_on = typed_prompt.finish(before.saying(""), command)
    if goes_on:
        command = viewing.as_meant(now, command)
        if not isinstance(command, c.Reply) and command != now.window.asked:
            now = now.with_window(asked=None, question=())
        now = _dispatch(now, command)
    now = drafts.kept(before, settled(now))
    if now.events:
        now = drafts.with_old_rounds_noted(before, now)
    is_a_correction = now.step.round in before.stage.revealed and not isinstance(command, c.Change | c.Reply)
    return drafts.with_news(before, now) if is_a_correction and now.window.before_changes else now


def _end_entry(now: Situation) -> Situation:
    if now.counts_hands:
        return hands.end_entry(now)
    if not now.on_board:
        return now
    if now.marks_stars:
        return stars.end_number(now)
    return votes.end_count(now) if now.game.rules.has_votes else cards.end_seat_number(now)


def _dispatch(now: Situation, command: c.Command) -> Situation:
    """Hand a command to its module. A click from a board that has gone does nothing."""
    if isinstance(command, c.Moving):
        return viewing.carry_out(now, command)
    if isinstance(command, c.Preparing):
        return preparing.carry_out(now, command)
    if isinstance(command, c.OnTiles):
        return board.carry_out(now, command) if now.on_board else now
    if isinstance(command, c.OnCards):
        return cards.carry_out(now, command) if now.on_board and now.game.rules.plays_colors else now
    if isinstance(command, c.OnVotes):
        return votes.carry_out(now, command) if now.on_board and now.game.rules.has_counts else now
    if isinstance(command, c.OnStars):
        return stars.carry_out(now, command) if now.marks_stars else now
    if isinstance(command, c.OnHands):
        return hands.carry_out(now, command) if now.counts_hands else now
    if isinstance(command, c.Change):
        return corrections.propose(now, command)
    match command:
        case c.TypePrompt(text):
            return now.with_window(typed_prompt=text) if now.step.round else now
        case c.EndEntry():
            return _end_entry(now)
        case c.DropDraft():
            is_draft = now.step.round in now.drafts
            return now.with_draft_dropped(now.step.round).with_window(board=None) if is_draft else now
        case c.Reply(yes):
            return corrections.answer(now, yes=yes)
        case c.Undo() if now.stage.league:  # it is about many games, so nobody means to change this one
            return now
        case c.Undo():
            return undoing.undo(now)
        case c.Redo():
            return undoing.redo(now)
        case c.EnterLateKeys():
            return now.with_window(late=())  # the handler then sends them one by one
        case c.EnterAtOnce(events, notice):
            now = now.recording(events)
            return (preparing.close_prompt(now) if now.awaits_a_paste else now).saying(notice)
        case c.Retitle(title, group_id):
            joined = [GroupChosen(group_id, now.game.absentees)] if group_id else []
            return now.recording([Titled(as_name(title)), *joined])
        case c.SeePrompts():
            return passing.see(now)
        case c.SwapPrompt(number, text):
            return passing.swap(now, number, text)
        case c.Explain(notice):
            return _end_entry(now).saying(notice)
        case _:
            assert_never(command)


def settled(now: Situation) -> Situation:
    """Move this window, if a change to the game has taken its step or its player away."""
    window = now.window
    if window.aside and (window.aside.round not in now.game.rounds or now.game.awaits_players):
        now = replace(now, window=window.cleared(now.stage))
    now = now.with_stage(settle(now.game, now.stage))
    if now.step.phase == "results":  # they show every round that an export has
        now = now.with_stage(replace(now.stage, revealed=go(now.game, now.stage, now.step).revealed))
    if now.on_board and now.tiles.cursor is not None and now.tiles.cursor not in now.game.by_id:
        now = now.with_board(cursor=None, is_picked=False, recount=None)
    if now.window.dialog in ("scan", "paste") and not (now.on_board or now.awaits_a_paste):
        now = now.with_window(dialog=None)
    return now if now.window is window else now.saying(window.notice)
