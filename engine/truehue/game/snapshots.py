"""Copies of a round's entries, which stand in for it while it is being changed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from truehue.game.model import Game
from truehue.game.records import Entry, Round


@dataclass(frozen=True)
class Snapshot:
    round: int
    entries: Mapping[int, Entry]
    hands: Mapping[int, int]

    @classmethod
    def of(cls, round: Round) -> "Snapshot":
        return cls(round.number, round.entries, round.hands)


@dataclass(frozen=True)
class Correction:
    """An action in a revealed round, with what Undo must bring back: the round's snapshot, if it had one."""

    position: int  # among the standing actions, from 0
    round: int
    snapshot: Snapshot | None


def restored(game: Game, snapshots: Iterable[Snapshot]) -> Game:
    """The game with those rounds' entries as they were."""
    rounds = {
        each.round: replace(game.all_rounds[each.round], entries=each.entries, hands=each.hands)
        for each in snapshots
        if each.round in game.all_rounds
    }
    return replace(game, all_rounds={**game.all_rounds, **rounds}) if rounds else game
