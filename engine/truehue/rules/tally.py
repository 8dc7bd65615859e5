"""What both games share: counting to a verdict, and ranking."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Verdict = Literal["unanimous", "majority", "tie", "no_match"]


@dataclass(frozen=True)
class Tally:
    """How one round came out: cards by color in Colorful, votes by player in True Colors."""

    counts: Mapping[str, int]
    leaders: tuple[str, ...]
    verdict: Verdict

    @property
    def top(self) -> int:
        return max(self.counts.values(), default=0)

    @property
    def total(self) -> int:
        return sum(self.counts.values())


@dataclass(frozen=True)
class Standing:
    """A player's or team's place in a ranking. Only a team has `possible` points."""

    name: str
    points: int
    rank: int
    possible: int | None = None

    @property
    def share(self) -> Fraction:
        return share(self.points, self.possible or 0)


def tally(counts: Mapping[str, int], least: int) -> Tally:
    """Sort the counts, highest first and without zeros. The highest leads if it is at least `least`."""
    ordered = {name: count for name, count in sorted(counts.items(), key=lambda item: -item[1]) if count}
    top = max(ordered.values(), default=0)
    if top < least:
        return Tally(ordered, (), "no_match")
    leaders = tuple(name for name, count in ordered.items() if count == top)
    return Tally(ordered, leaders, "majority" if len(leaders) == 1 else "tie")


def share(points: int, possible: int) -> Fraction:
    return Fraction(points, possible) if possible else Fraction(0)


def rank(points: Mapping[str, int], possible: Mapping[str, int] | None = None) -> tuple[Standing, ...]:
    """Rank the names, best first. Equals share a rank, and the next is skipped.

    With `possible`, which teams have, they rank by their share of it.
    """
    merit: Mapping[str, int | Fraction] = (
        points if possible is None else {name: share(points[name], possible[name]) for name in points}
    )
    best_first = sorted(points, key=lambda name: -merit[name])
    rank_of_merit: dict[int | Fraction, int] = {}
    standings = []
    for place, name in enumerate(best_first, 1):
        shared_rank = rank_of_merit.setdefault(merit[name], place)
        standings.append(Standing(name, points[name], shared_rank, possible[name] if possible else None))
    return tuple(standings)
