"""Whom the wall may name in a ranking, so that nobody is known as the one left over."""

from collections.abc import Sequence
from itertools import groupby

from truehue.results.outcomes import are_singled_out
from truehue.rules.tally import Standing

Level = list[Standing]  # those who share a rank


def levels(ranking: Sequence[Standing]) -> list[Level]:
    return [list(equals) for rank, equals in groupby(ranking, key=lambda standing: standing.rank)]


def with_others_left(named: Sequence[Level], everybody: int) -> list[Level]:
    """Drop the lowest levels until those who stay unnamed are none, or too many to be picked out."""
    kept = list(named)
    while kept and are_singled_out(sum(map(len, kept)), everybody):
        kept.pop()
    return kept


def kindly(ranking: Sequence[Standing]) -> list[Standing]:
    """Those whom Kind names in the running scores: the leaders, and whole ranks within the top half."""
    first_hidden = ranking[len(ranking) // 2].rank
    ahead = [each for each in ranking if each.points and (each.rank == 1 or each.rank < first_hidden)]
    return [standing for level in with_others_left(levels(ahead), len(ranking)) for standing in level]
