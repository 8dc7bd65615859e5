"""An award, and what both games' awards have in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from truehue.rules.palette import Color


@dataclass(frozen=True)
class Award:
    """What one player takes home.

    Many may share a `title` and its `meaning`. The `sentence` and the `color` are that player's own.
    """

    title: str
    meaning: str
    sentence: str
    color: Color | None = None


class Weight(IntEnum):
    """How much a candidate is preferred. A small one is given only to a player who has nothing better."""

    SMALL = 1
    GOOD = 2
    STRIKING = 3


@dataclass(frozen=True)
class Candidate:
    """An award that a player qualifies for. Of equal weights, the one that rests on more `rounds` wins."""

    award: Award
    weight: Weight
    rounds: int = 1

    @property
    def merit(self) -> tuple[Weight, int]:
        return self.weight, self.rounds


def longest_run(hits: Iterable[bool]) -> int:
    return max((len(list(run)) for is_hit, run in groupby(hits) if is_hit), default=0)
