"""A group's season: its games since the league was last started afresh."""

from collections.abc import Iterable
from contextlib import suppress

from truehue.errors import InputError
from truehue.results.league import GameResult, Season
from truehue.storage.groups import Group
from truehue.storage.summaries import Summary


def games_in(group: Group, games: Iterable[Summary]) -> list[Summary]:
    """Those of the games that count for the group's league, in the order in which they began."""
    own = (game for game in games if game.group_id == group.id and game.rounds_revealed)
    in_season = (game for game in own if group.season_from is None or game.began >= group.season_from)
    return sorted(in_season, key=lambda game: game.began)


def of_group(group: Group, games: Iterable[Summary]) -> Season:
    results: list[GameResult] = []
    for game in games_in(group, games):
        with suppress(InputError):  # it has just gone, or is locked
            results.append(game.result)
    names = {guest.member: guest.name for guest in group.guests}
    return Season(group.name, tuple(results), names)
