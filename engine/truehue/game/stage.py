"""What the room shares: the step, and what has been revealed. None of this is an event."""

from dataclasses import dataclass, field, replace

from truehue.game.model import Game
from truehue.game.steps import Step, boards, is_laying, steps

TIMER_SECONDS = 30


@dataclass(frozen=True)
class Stage:
    """Saved with every key, so that a refresh or a restart comes back to the same place."""

    step: Step = field(default_factory=Step)
    revealed: frozenset[int] = frozenset()
    secret: bool = False  # cards land face down, and not even the last one shows
    compared_games: tuple[str, ...] = ()  # the ids of other groups' games
    blank: bool = False  # the projector's window shows nothing
    sound: bool = False
    visit: int = 0  # counts the moves, so that coming back to a step is not the same as staying there
    # The rest lasts for one step only.
    screen: int = 0  # of a step that Next walks through
    plays: bool = False  # the screen was reached by going on, so the room watches it build up
    page: int = 0  # of a screen that is too full
    table: str | None = None  # the table that is open large
    all_scores: bool = False  # despite Kind, for this screen
    more: bool = False  # the findings, in place of the ending
    comparing: bool = False  # the groups side by side, in place of the ending
    rules: bool = False  # how to play, in place of the step
    timer: float | None = None  # when the time is up, in seconds since 1970

    def at(self, step: Step) -> "Stage":
        return Stage(
            step, self.revealed, self.secret, self.compared_games, self.blank, self.sound, self.visit + 1
        )

    def on_screen(self, screen: int, table: str | None = None) -> "Stage":
        return replace(self, screen=screen, table=table, plays=False, page=0, all_scores=False)


def go(game: Game, stage: Stage, step: Step) -> Stage:
    """Move to a step, or to the nearest one that can be shown."""
    if step not in steps(game):
        step = _nearest(game, stage, step)
    shows_its_round = step.phase in ("reveal", "scores")
    if shows_its_round and not game.entered(game.rounds[step.round]):
        return stage.at(Step(boards(game)[-1], step.round))
    if shows_its_round:
        return replace(stage.at(step), revealed=stage.revealed | {step.round})
    if step.phase == "results":
        return replace(stage.at(step), revealed=frozenset(round.number for round in game.played))
    return stage.at(step)


def _nearest(game: Game, stage: Stage, gone: Step) -> Step:
    """What comes instead of a step that the game does not have. Never the results before their time."""
    order = steps(game)
    if gone.round == 0:
        return next(step for step in order if step.phase != "seating")
    if gone.round in game.rounds:
        return Step("reveal" if gone.phase == "scores" else boards(game)[0], gone.round)
    was_laying = is_laying(game, gone)
    later = (step for step in order if step.round > gone.round and is_laying(game, step) == was_laying)
    unseen = (step for step in order if not is_laying(game, step) and step.round not in stage.revealed)
    return next(later, None) or next(unseen)


def settle(game: Game, stage: Stage) -> Stage:
    """The stage, moved if a change to the game has taken its step or its table away."""
    settled = go(game, stage, stage.step)
    if settled.step != stage.step:
        return settled
    return replace(
        stage, revealed=settled.revealed, table=stage.table if stage.table in game.tables else None
    )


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
