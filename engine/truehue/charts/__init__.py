"""Results in, Plotly figure out: the same charts that the dashboard shows.

Where a game has tables, `table` names one of them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from truehue.charts import page
from truehue.errors import InputError
from truehue.results import pictures, sentences
from truehue.results.findings import find
from truehue.results.outcomes import headcount
from truehue.results.scoring import Results
from truehue.text import listing, quoted
from truehue.words import _, ngettext

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from truehue.charts.figure import FigureDict
    from truehue.results.outcomes import Outcome, Scored, Table

__all__ = ["finding", "majority", "race", "rounds", "scores", "ties", "votes"]


def majority(results: Results, round: int, table: str | None = None) -> Figure:
    """One round's cards by color, or in True Colors its votes. Colorful without `table` is the whole room."""
    scored = _scored(results)
    game = scored.game
    if game.rules.has_votes:
        chosen = _table(results, table)
        return _figure(page.one_round(game, chosen, _outcome(chosen, round)))
    chosen = scored.tables[0] if table is None else _table(results, table)
    outcome = _outcome(chosen, round)
    tally, players = (scored.room[round], game.players) if table is None else (outcome.tally, chosen.players)
    picture = pictures.category(game, tally, headcount(game, outcome.round, players))
    return _figure(page.bars(game, picture, sentences.heading(game, outcome.round)))


def votes(results: Results, round: int, table: str | None = None) -> Figure:
    """One round of True Colors: each player's votes against their guess."""
    if not _scored(results).game.rules.has_votes:
        raise InputError(_("Colorful has no votes. Use charts.majority for its rounds."))
    if _scored(results).game.rules.has_stars:
        raise InputError(_("With stars, no votes are counted. Use charts.majority for a round’s stars."))
    return majority(results, round, table)


def rounds(results: Results, table: str | None = None) -> Figure:
    """Every round side by side. Colorful without `table` is the whole room."""
    room = table is None and _scored(results).game.rules.counts_whole_room
    return _figure(page.every_round(_scored(results), None if room else _table(results, table)))


def ties(results: Results) -> Figure:
    """Every round that ended in a tie, at any table, with what it cost."""
    return _figure(page.ties(_scored(results)))


def scores(results: Results, table: str | None = None) -> Figure:
    """A bar for each player or team, best first, stacked from the rounds that they scored in."""
    return _figure(page.scores(_scored(results).game, _table(results, table)))


def race(results: Results, table: str | None = None) -> Figure:
    """A line for each player or team, with their running total after each round."""
    if not _scored(results).game.rules.has_players:
        raise InputError(_("A show of hands has no players, so it has no race. Use charts.scores."))
    return _figure(page.race(_scored(results).game, _table(results, table)))


def finding(results: Results, index: int) -> Figure:
    """The picture for the row of `results.findings` with this index."""
    found = find(_scored(results))
    if not 0 <= index < len(found):
        raise InputError(
            ngettext(
                "There is no finding {index}. This game has {count}, numbered from 0.",
                "There is no finding {index}. This game has {count}, numbered from 0.",
                len(found),
                index=index,
            )
        )
    return _figure(page.bars(_scored(results).game, found[index].picture, found[index].title))


def _scored(results: Results) -> Scored:
    if not isinstance(results, Results):
        raise TypeError(f"A chart takes the Results from truehue.score(), not a {type(results).__name__}.")
    return results._scored


def _table(results: Results, name: str | None) -> Table:
    for table in _scored(results).tables:
        if table.name == (None if name is None else str(name)):
            return table
    names = [quoted(table.name) for table in _scored(results).tables if table.name]
    if not names:
        raise InputError(_("This game has no tables."))
    raise InputError(_("Name one of this game’s tables: {names}.", names=listing(names)))


def _outcome(table: Table, round: int) -> Outcome:
    if round in table.outcomes:
        return table.outcomes[round]
    if not table.outcomes:
        raise InputError(_("There is no round {round} in these results. None has been played.", round=round))
    played = listing([str(number) for number in table.outcomes])
    raise InputError(
        _(
            "There is no round {round} in these results. The rounds played are: {played}.",
            round=round,
            played=played,
        )
    )


def _figure(chart: FigureDict) -> Figure:
    from plotly.graph_objects import Figure

    return Figure(chart)
