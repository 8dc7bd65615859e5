"""Colorful: match the group's color for a subject."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

from truehue.rules.tally import Tally, tally

FEWEST_PLAYERS = 2
SLOTS = ("1", "2", "3", "4–5")

# What one player laid in one round: a color's name, or two with Double Colors.
Laid = tuple[str, ...]
Fault = Literal["spent", "removed", "twice", "short"]


def judge(laid: Collection[Laid]) -> Tally:
    """Tally a category from the cards of those who played."""
    judged = tally(Counter(chain.from_iterable(laid)), least=2)
    different_plays = {tuple(sorted(cards)) for cards in set(laid)}
    if len(laid) >= FEWEST_PLAYERS and len(different_plays) == 1:
        return replace(judged, verdict="unanimous")
    return judged


def judge_hands(hands: Mapping[str, int]) -> Tally:
    """Tally a show of hands from each color's count."""
    judged = tally(hands, least=2)
    return replace(judged, verdict="unanimous") if judged.leaders and len(judged.counts) == 1 else judged


def for_the_top_color(judged: Tally) -> int:
    """Count those who chose the top color. In a tie, that is one side."""
    return judged.top if judged.leaders else 0


def points(cards: Laid, judged: Tally) -> int:
    return int(judged.verdict in ("unanimous", "majority") and judged.leaders[0] in cards)


def team_points(laid: Collection[Laid]) -> int:
    """Return the size of the team's largest set of one color, or 0 if no two match."""
    largest = max(Counter(chain.from_iterable(laid)).values(), default=0)
    return largest if largest >= 2 else 0


def team_possible(laid: Collection[Laid]) -> int:
    return len(laid) if len(laid) >= 2 else 0


def won_together(categories: Iterable[Tally]) -> bool:
    """Whether every category that anybody played was unanimous."""
    return {category.verdict for category in categories if category.counts} == {"unanimous"}


def card_fault(
    cards: Sequence[int], spent: Collection[int], removed: Collection[int], due: int
) -> tuple[Fault, int] | None:
    """Return what is wrong with one player's cards in a round, and with which card, or None."""
    for card in cards:
        if card in removed:
            return "removed", card
        if card in spent:
            return "spent", card
    if len(set(cards)) < len(cards):
        return "twice", cards[0]
    if 0 < len(cards) < due:
        return "short", cards[0]
    return None


def usual_rounds(players: int, colors: int, *, double: bool, cards_return: bool) -> int:
    rounds = players if 6 <= players <= 12 else 5
    return rounds if cards_return else min(rounds, colors // (2 if double else 1))


def colors_to_remove(rounds: int, colors: int, *, double: bool, cards_return: bool) -> int:
    """Return how many colors to put aside: five of the fifteen.

    A smaller palette keeps a hand of ten, and none are removed if a hand could run out.
    """
    count = max(0, min(5, colors - 10))
    would_run_out = rounds > colors - count and not cards_return
    return 0 if double or would_run_out else count


def slot(round_number: int) -> int:
    """Return which slot of the category card serves this round, from 0."""
    return min(round_number, len(SLOTS)) - 1
