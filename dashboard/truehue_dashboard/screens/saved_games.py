"""Saved games, as the screens list them."""

from collections.abc import Iterable
from itertools import islice

from truehue.game.rulebook import RULES
from truehue.results.sentences import players_or_hands
from truehue.storage.summaries import Summary
from truehue.text import isolated
from truehue.words import day_and_time

_RECENT = 12


def label(game: Summary, *, with_kind: bool = True) -> str:
    """One line that tells a game from others: its title, its kind, its size and its date."""
    parts = (
        isolated(game.title),
        RULES[game.kind].name if with_kind else "",
        players_or_hands(game.player_count),
        day_and_time(game.played),
    )
    return " · ".join(filter(None, parts))


def recent(latest_first: Iterable[Summary]) -> list[Summary]:
    return list(islice(latest_first, _RECENT))
