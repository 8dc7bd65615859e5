"""The commands before a round's board: who sits where, which colors go, and the prompt."""

import time
from dataclasses import replace
from random import Random
from typing import assert_never

from truehue.game import corrections
from truehue.game.events import ColorsRemoved, PromptSet
from truehue.game.stage import TIMER_SECONDS
from truehue.game.steps import colors_to_remove
from truehue.words import _, ngettext
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions.corrections import going_along
from truehue_dashboard.control.actions.navigation import onward
from truehue_dashboard.control.board_state import SeatingBoard
from truehue_dashboard.control.window_state import Situation

_PHASES = {
    c.PickSeat: "seating",
    c.SeatAtGroup: "seating",
    c.TakeColor: "seating",
    c.ToggleRemoved: "removal",
    c.DrawRemoved: "removal",
}


def carry_out(now: Situation, command: c.Preparing) -> Situation:
    if now.step.phase != _PHASES.get(type(command), "prompt"):  # a click from a screen that has gone
        return now
    game = now.game
    match command:
        case c.PickSeat(player):
            return _pick_seat(now, player)
        case c.SeatAtGroup(group):
            picked = game.by_id.get(now.seating_board.picked or 0)
            if picked is None or group == picked.group or group not in game.groups:
                return now
            moved = now.recording(corrections.move(game, now.step, picked, group))
            return moved.with_window(board=None).saying(going_along(now, picked))
        case c.TakeColor(color):
            if (picked := game.by_id.get(now.seating_board.picked or 0)) is None:
                return now.saying(_("Click a name first, and then their color."))
            return now.recording(corrections.take_color(game, picked, color)).with_window(board=None)
        case c.ToggleRemoved(color):
            return now.recording([ColorsRemoved(tuple(sorted(set(game.removed) ^ {color})))])
        case c.DrawRemoved():
            drawn = Random().sample(range(len(game.palette)), colors_to_remove(now.game))
            return now.recording([ColorsRemoved(tuple(sorted(drawn)))])
        case c.PickSide(side):
            text = sides(now)[side] if sides(now) else now.round.prompt
            return now if text == now.round.prompt else now.recording([PromptSet(now.round.number, text)])
        case c.ToggleTimer():
            timer = None if now.stage.timer else time.time() + TIMER_SECONDS
            return now.with_stage(replace(now.stage, timer=timer))
        case _:
            assert_never(command)


def _pick_seat(now: Situation, id: int) -> Situation:
    """Pick a player, or swap them with the one who was picked."""
    picked, other = now.game.by_id.get(now.seating_board.picked or 0), now.game.by_id.get(id)
    if picked is None or other is None:
        return now.with_window(board=SeatingBoard(id))
    swap = corrections.swap(now.game, now.step, picked, other) if other != picked else []
    return now.recording(swap).with_window(board=None)


def close_removal(now: Situation) -> Situation:
    removed, due = len(now.game.removed), colors_to_remove(now.game)
    if removed != due and now.window.asked != c.Next():
        doubt = ngettext(
            "{count} color removed, {due} expected.",
            "{count} colors removed, {due} expected.",
            removed,
            due=due,
        )
        return now.asking(c.Next(), doubt)
    return onward(now)


def sides(now: Situation) -> tuple[str, ...]:
    """The questions on the card. A category card has none: its subject is made up."""
    return tuple(now.round.cards[0]) if now.round.cards and now.game.rules.has_votes else ()


def lacks_prompt(now: Situation) -> bool:
    """Whether this is a blank board that has had no step for its prompt."""
    return now.game.settings.already_played and not (now.round.prompt or now.round.has_entries)


def close_prompt(now: Situation) -> Situation:
    """Go on from a prompt. Where no side was picked, the first was read out."""
    if now.game.awaits_players:  # a board needs some, and the first paste brings them
        return now.with_window(dialog="paste", dialog_round=now.step.round)
    if sides(now) and now.round.prompt is None:
        now = now.recording([PromptSet(now.round.number, sides(now)[0])])
    return onward(now)
