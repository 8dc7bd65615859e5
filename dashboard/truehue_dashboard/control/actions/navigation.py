"""Moves a window, or the stage, to another step."""

from dataclasses import replace

from truehue.audience import is_left_out
from truehue.game.steps import OPENING, Step, boards, is_laid_ahead, steps
from truehue_dashboard.control.actions import cursor
from truehue_dashboard.control.window_state import Situation


def following(now: Situation, by: int = 1) -> Step | None:
    """The step that Next goes to from the stage's, or with -1 Back."""
    order = steps(now.game)[::by]
    later = order[order.index(now.stage.step) + 1 :]
    return next((step for step in later if not is_left_out(now.game, now.stage, step)), None)


def onward(now: Situation, by: int = 1) -> Situation:
    step = following(now, by)
    return now.going_to(step) if step else now


def with_build_up(now: Situation) -> Situation:
    return now.with_stage(replace(now.stage, plays=True))


def aside(now: Situation, board: Step) -> Situation:
    """Work on a board while the wall stays as it is."""
    held = now.window.before_changes if now.window.aside else ()
    left = cursor.near(now).id if now.marks_stars and not now.window.aside else now.window.outlined_on_stage
    window = replace(now.window.cleared(now.stage), aside=board, before_changes=held, outlined_on_stage=left)
    return replace(now, window=window)


def back_from_aside(now: Situation) -> Situation:
    """Return to the stage. Entry by player goes on to the first round still to reveal."""
    number = next_to_reveal(now)
    if now.by_player and now.stage.step.phase == "entry":
        return now.going_to(Step("entry", number or now.step.round))
    back, left = (
        replace(now, window=now.window.cleared(now.stage)),
        now.game.by_id.get(now.window.outlined_on_stage or 0),
    )
    return cursor.pick(back, left) if left else back


def next_to_reveal(now: Situation, besides: int = 0) -> int | None:
    """The first round that the room has not seen, or that is a draft."""
    done = now.stage.revealed - now.drafts | {besides}
    return next((number for number in now.game.rounds if number not in done), None)


def _board_of(now: Situation, number: int) -> Step:
    is_entered = number in now.game.rounds and now.game.entered(now.counted.rounds[number])
    return Step(boards(now.game)[-1 if is_entered else 0], number)


def to_round(now: Situation, number: int) -> Situation:
    """Go to a round's board, or to its prompt if that is due and nothing has been entered."""
    order, prompt, board = steps(now.game), Step("prompt", number), _board_of(now, number)
    if prompt in order and not now.game.rounds[number].has_entries:
        is_right_before = (
            not is_laid_ahead(now.game, now.game.rounds[number]) or order[order.index(prompt) + 1] == board
        )
        if is_right_before or now.stage.step.phase in (*OPENING, "prompt"):
            return now.going_to(prompt)
    return now.going_to(board)


def look_at_round(now: Situation, number: int) -> Situation:
    """Go to a round. A desk does that aside, without the room."""
    is_being_played = number == now.stage.step.round and number not in now.stage.revealed
    if now.two_windows and number in now.game.rounds and not (is_being_played or now.game.awaits_players):
        return aside(now, _board_of(now, number))
    return to_round(now, number)
