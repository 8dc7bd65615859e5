"""A game's actions, with undo and redo. One action is one unit of undo, however many events it has."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from truehue.game.events import NO_GAME, Event, Undone, replay
from truehue.game.model import Game

_CHECKPOINT_EVERY = 200  # actions, which is the most that an undo replays


@dataclass(frozen=True)
class Action:
    number: int
    time: str
    events: tuple[Event | Undone, ...]


@dataclass(frozen=True)
class Standing:
    """An action that has not been undone. Every so often, one keeps the game as it was before it."""

    number: int
    events: tuple[Event, ...]
    checkpoint: Game | None


@dataclass(frozen=True)
class History:
    """A redo is stored as an action like any other, with the events of the one that was undone."""

    game: Game = NO_GAME
    standing: tuple[Standing, ...] = ()
    to_redo: tuple[tuple[Event, ...], ...] = ()  # the next one is last
    latest: Action | None = None

    def extended(self, actions: Iterable[Action]) -> "History":
        game, standing, to_redo, latest = self.game, list(self.standing), list(self.to_redo), self.latest
        for latest in actions:
            for undone in (event for event in latest.events if isinstance(event, Undone)):
                if undone.action != standing[-1].number:
                    raise LookupError("Only the last action can be undone.")
                game = _before(standing, len(standing) - 1)
                to_redo.append(standing.pop().events)
            if events := tuple(event for event in latest.events if not isinstance(event, Undone)):
                checkpoint = game if len(standing) % _CHECKPOINT_EVERY == 0 else None
                standing.append(Standing(latest.number, events, checkpoint))
                game = replay(events, game)
                to_redo = to_redo[:-1] if to_redo[-1:] == [events] else []
        return History(game, tuple(standing), tuple(to_redo), latest)

    def after(self, count: int) -> Game:
        """The game as it was after so many of the standing actions."""
        return self.game if count >= len(self.standing) else _before(self.standing, count)


def _before(standing: Sequence[Standing], index: int) -> Game:
    start = index - index % _CHECKPOINT_EVERY
    events = (event for action in standing[start:index] for event in action.events)
    return replay(events, standing[start].checkpoint or NO_GAME)
