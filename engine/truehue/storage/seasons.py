"""A group's season: its games since the league was last started afresh."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from truehue.errors import InputError
from truehue.results.league import Season
from truehue.storage.groups import Group
from truehue.storage.summaries import Summary


def games_in(group: Group, games: Iterable[Summary]) -> list[Summary]:
    """Those of the games that count for the group's league, in the order in which they began."""
    own = _without_repeats(game for game in games if game.group_id == group.id and game.rounds_revealed)
    in_season = (game for game in own if group.season_from is None or game.began >= group.season_from)
    return sorted(in_season, key=lambda game: game.began)


def _without_repeats(games: Iterable[Summary]) -> Iterator[Summary]:
    """Leave out a game that came whole with another's entries: its sheet, or an earlier release's copy."""
    seen: set[int] = set()
    for game in sorted(
        games, key=lambda game: (not game.was_entered_here, -game.rounds_revealed, game.began)
    ):
        if game.was_entered_here or game.fingerprint not in seen:
            yield game
        seen.add(game.fingerprint)


def besides(own: Summary, games: Iterable[Summary]) -> Iterator[Summary]:
    """The games that are not this one, in any of its copies or repeats."""
    for game in games:
        is_a_repeat = game.fingerprint == own.fingerprint and not (
            game.was_entered_here and own.was_entered_here
        )
        if game.lasting_id != own.lasting_id and not is_a_repeat:
            yield game


def of_group(group: Group, games: Iterable[Summary]) -> Season:
    return _season(group, tuple(filter(_has_a_result, games_in(group, games))))


def _has_a_result(game: Summary) -> bool:
    try:
        return bool(game.result)
    except InputError:  # it has just gone, or is locked
        return False


@lru_cache(maxsize=64)  # a game that changes gets a new summary, so a season is never out of date
def _season(group: Group, games: tuple[Summary, ...]) -> Season:
    names = {guest.member: guest.name for guest in group.guests}
    return Season(group.name, tuple(game.result for game in games), names, group.spellings)
