"""A league from files, and as a file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.paper.printing.kit import Paper
from truehue.reading.formats.delimited import csv_bytes
from truehue.results import comparison, league_views
from truehue.results.league import COLUMNS, Entrant, Season, fingerprint, result_of
from truehue.results.outcomes import Scored
from truehue.text import quoted
from truehue.words import _


def season_of(games: Sequence[Game]) -> tuple[Season, list[str]]:
    """Add games up by their players' and tables' names, and give notes on any that is given twice."""
    if not games:
        raise InputError(_("A league takes one game or more. Name their files."))
    once: dict[object, Game] = {}
    notes = []
    for game in games:
        if (key := game.id or (game.title, fingerprint(game))) in once:
            notes.append(
                _("{game} is a copy of another of these games, so it counts once.", game=quoted(game.title))
                if game.title
                else _("One of these games is given twice, so it counts once.")
            )
        if key not in once or len(game.played) > len(once[key].played):
            once[key] = game
    titles = comparison.names_of(list(once.values()))
    notes += _notes_on_twins(once.values(), titles)
    results = (
        replace(result_of(Scored(game)), title=title)
        for game, title in zip(once.values(), titles, strict=True)
    )
    return Season("", tuple(results)), notes


def _notes_on_twins(games: Iterable[Game], titles: Sequence[str]) -> Iterator[str]:
    """Point out games with the same entries. A sheet has no id that would prove them one game."""
    first: dict[int, str] = {}
    for game, title in zip(games, titles, strict=True):
        if game.played and (twin := first.setdefault(fingerprint(game), title)) != title:
            yield _(
                "{game} has the same entries as {other}, and both count. "
                "If they are one game, leave one out.",
                game=quoted(title),
                other=quoted(twin),
            )


def exported_league(season: Season, ending: str, paper: Paper = "a4") -> bytes:
    if ending == ".csv":
        return csv_bytes([COLUMNS, *season.rows()])
    if ending != ".pdf":
        raise InputError(
            _("truehue cannot write a league as “{ending}”. End the name in .csv or .pdf.", ending=ending)
        )
    from truehue.exports.keepsakes import recap_page

    return recap_page.draw(league_views.page(season), paper)


def league_as_json(season: Season) -> dict[str, Any]:
    return {
        "games": season.titles,
        "players": [
            {"name": e.name, "points": e.points, "played": e.played, "rank": e.rank} for e in season.players
        ],
        "tables": [{"name": e.name, "points": e.points, "rank": e.rank} for e in season.tables],
    }


def league_as_text(season: Season) -> str:
    def lines(entrants: Sequence[Entrant]) -> str:
        return "\n".join(f"{each.rank:>3}  {each.name}: {each.points}" for each in entrants)

    blocks = (lines(season.tables), lines(season.players), league_views.how_points_are_got(season))
    return "\n\n".join(filter(None, blocks))
