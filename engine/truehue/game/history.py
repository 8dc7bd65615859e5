"""A game's actions, with undo and redo. One action is one unit of undo, however many events it has."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from truehue.game.events import NO_GAME, Entered, Event, HandsCounted, Undone, replay
from truehue.game.model import Game

_CHECKPOINT_EVERY = 200  # actions, which is the most that an undo replays


@dataclass(frozen=True)
class Action:
    number: int
    time: str
    events: tuple[Event | Undone, ...]


@dataclass(frozen=True)
class ActionInForce:
    """An action that has not been undone. Every so often, one keeps the game as it was before it."""

    number: int
    events: tuple[Event, ...]
    checkpoint: Game | None


@dataclass(frozen=True)
class History:
    """A game, and the actions that made it. A redo is stored as an action like any other."""

    game: Game = NO_GAME
    in_force: tuple[ActionInForce, ...] = ()
    to_redo: tuple[tuple[Event, ...], ...] = ()  # the next one is last
    latest: Action | None = None
    created: str = ""  # the time of the first action
    first_entry: str | None = None  # its time; a game from a sheet comes with its entries, and may have none

    def extended(self, actions: Iterable[Action]) -> "History":
        in_force, to_redo, latest = list(self.in_force), list(self.to_redo), self.latest
        game: Game | None = self.game  # None after an undo, until it is needed again
        created, first_entry = self.created, self.first_entry
        for latest in actions:
            created = created or latest.time
            if (
                in_force
                and not first_entry
                and any(isinstance(e, Entered | HandsCounted) for e in latest.events)
            ):
                first_entry = latest.time
            for undone in (event for event in latest.events if isinstance(event, Undone)):
                if undone.action != in_force[-1].number:
                    raise LookupError("Only the last action can be undone.")
                to_redo.append(in_force.pop().events)
                game = None
            if events := tuple(event for event in latest.events if not isinstance(event, Undone)):
                checkpoint = None
                if len(in_force) % _CHECKPOINT_EVERY == 0:
                    game = checkpoint = game or _after(in_force, len(in_force))
                in_force.append(ActionInForce(latest.number, events, checkpoint))
                game = game and replay(events, game)
                to_redo = to_redo[:-1] if to_redo[-1:] == [events] else []
        game = game or _after(in_force, len(in_force))
        return History(game, tuple(in_force), tuple(to_redo), latest, created, first_entry)

    def undoing(self) -> tuple[Undone, ...]:
        """What to record to take the last action back. Nothing for the set-up, which always stays."""
        return (Undone(self.in_force[-1].number),) if len(self.in_force) > 1 else ()

    def after(self, count: int) -> Game:
        """The game as it was after so many of the actions in force."""
        return self.game if count >= len(self.in_force) else _after(self.in_force, count)


def _after(in_force: Sequence[ActionInForce], count: int) -> Game:
    if count == 0:
        return NO_GAME
    start = (count - 1) // _CHECKPOINT_EVERY * _CHECKPOINT_EVERY
    events = (event for action in in_force[start:count] for event in action.events)
    return replay(events, in_force[start].checkpoint or NO_GAME)
