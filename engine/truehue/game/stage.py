"""What the room shares: the step, and what has been revealed. None of this is an event."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from truehue.game.events import Entered, replay
from truehue.game.model import Game
from truehue.game.records import AWAY, Round
from truehue.game.snapshots import Correction, Snapshot, restored
from truehue.game.steps import OPENING, Step, boards, is_laying, steps

TIMER_SECONDS = 30


@dataclass(frozen=True)
class Stage:
    """What the room is looking at. It is saved with every key, so a restart comes back to it."""

    step: Step = field(default_factory=Step)
    revealed: frozenset[int] = frozenset()
    before_drafts: tuple[Snapshot, ...] = ()  # what counts of the revealed rounds that are being typed again
    corrections: tuple[Correction, ...] = ()  # the latest few
    secret: bool = False  # cards land face down, and not even the last one shows
    compared_games: tuple[str, ...] = ()  # the ids of other groups' games
    blank: bool = False  # the projector's window shows nothing
    sound: bool = False
    visit: int = 0  # counts the moves, so that coming back to a step is not the same as staying there
    # The rest lasts for one step only.
    screen: int = 0  # of a step that Next walks through
    plays: bool = False  # the screen was reached by going on, so the room watches it build up
    is_first_reveal: bool = False  # of this round, so it can still be called off
    page: int = 0  # of a screen that is too full
    table: str | None = None  # the table that is open large
    all_scores: bool = False  # despite Kind, for this screen
    more: bool = False  # the findings, in place of the ending
    comparing: bool = False  # the groups side by side, in place of the ending
    league: Literal["", "standings", "crown"] = ""  # the group's, in place of the ending
    rules: bool = False  # how to play, in place of the step
    timer: float | None = None  # when the time is up, in seconds since 1970

    def at(self, step: Step) -> "Stage":
        return Stage(
            step=step,
            revealed=self.revealed,
            before_drafts=self.before_drafts,
            corrections=self.corrections,
            secret=self.secret,
            compared_games=self.compared_games,
            blank=self.blank,
            sound=self.sound,
            visit=self.visit + 1,
        )

    def on_screen(self, screen: int, table: str | None = None) -> "Stage":
        return replace(
            self, screen=screen, table=table, plays=False, is_first_reveal=False, page=0, all_scores=False
        )


def drafts(game: Game, stage: Stage) -> set[int]:
    """The revealed rounds that are typed otherwise than they count."""
    with_snapshots = {snapshot.round for snapshot in stage.before_drafts}
    revealed = (round for number, round in game.rounds.items() if number in stage.revealed)
    return {round.number for round in revealed if round.number in with_snapshots or not game.entered(round)}


def counted(game: Game, stage: Stage) -> Game:
    """The game as it counts, on the wall and in every export. Every revealed round is whole in it.

    A draft gives way to what its round had before. Whoever has nothing even there sat it out.
    """
    game = restored(game, stage.before_drafts)
    revealed = (round for number, round in game.rounds.items() if number in stage.revealed)
    gaps = ((round.number, _sitting_out(game, round)) for round in revealed if not game.entered(round))
    return replay([Entered(number, dict.fromkeys(ids, AWAY)) for number, ids in gaps], game)


def _sitting_out(game: Game, round: Round) -> Iterator[int]:
    """The ids of those without an entry. A table that lacks a count has no result, so there it is all."""
    for table in game.tables.values():
        waiting = round.waits_for(table)
        lacks_a_count = any(round.entry(player).guess for player in waiting)
        yield from (player.id for player in (table if lacks_a_count else waiting))


def go(game: Game, stage: Stage, step: Step) -> Stage:
    """Move to a step, or to the nearest one that can be shown."""
    if step not in steps(game):
        step = _nearest(game, stage, step)
    if _needs_players(game, step):
        step = Step("prompt", step.round or min(game.rounds))
    if step.phase == "results":
        return replace(stage.at(step), revealed=stage.revealed | {round.number for round in game.played})
    if step.phase not in ("reveal", "scores"):
        return stage.at(step)
    game = counted(game, stage)
    if not game.entered(game.rounds[step.round]):
        return stage.at(Step(boards(game)[-1], step.round))
    is_first = step.round not in stage.revealed
    return replace(stage.at(step), revealed=stage.revealed | {step.round}, is_first_reveal=is_first)


def _needs_players(game: Game, step: Step) -> bool:
    return game.awaits_players and step.phase not in ("welcome", "prompt")


def _nearest(game: Game, stage: Stage, gone: Step) -> Step:
    """What comes instead of a step that the game does not have. Never the results before their time."""
    order = steps(game)
    if gone.phase == "seating" and game.rules.has_players:
        return order[0]
    if gone.round == 0:
        return next(step for step in order if step.phase not in OPENING)
    if gone.round in game.rounds:
        return Step("reveal" if gone.phase == "scores" else boards(game)[0], gone.round)
    was_laying = is_laying(game, gone)
    later = (step for step in order if step.round > gone.round and is_laying(game, step) == was_laying)
    unseen = (step for step in order if not is_laying(game, step) and step.round not in stage.revealed)
    instead = next(later, None) or next(unseen)
    # Only the facilitator takes the room to the results, past the check of what is left.
    return Step("reveal", max(game.rounds)) if instead.phase == "results" else instead


def settle(game: Game, stage: Stage) -> Stage:
    """The stage, without whatever a change to the game has taken away: its step, its table or a round."""
    stage = replace(
        stage,
        revealed=stage.revealed.intersection(() if game.awaits_players else game.all_rounds),
        before_drafts=tuple(each for each in stage.before_drafts if each.round in game.all_rounds),
        table=stage.table if stage.table in game.tables else None,
    )
    is_unrevealed = stage.step.phase in ("reveal", "scores") and stage.step.round not in stage.revealed
    is_gone = stage.step not in steps(game) or _needs_players(game, stage.step)
    return go(game, stage, stage.step) if is_unrevealed or is_gone else stage


def for_reveal(game: Game) -> tuple[Game, Stage]:
    """A game from a file, at the start of its reveal, with every card face down.

    An unfinished saved game keeps the prompts of the rounds that are still to play.
    """
    to_play = [round for round in game.rounds.values() if round.turn is not None and not game.entered(round)]
    if not to_play:
        game = replace(game, settings=replace(game.settings, already_played=True))
    first = game.rounds[min(game.rounds)]
    if first in to_play and not first.has_entries:
        return game, Stage(Step("prompt", first.number), secret=True)
    return game, Stage(Step(boards(game)[-1], first.number), secret=True)
