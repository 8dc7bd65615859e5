"""Results in, Plotly figure out: the same charts that the dashboard shows.

Where a game has tables, `table` names one of them.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from truehue.charts import page
from truehue.errors import InputError
from truehue.results import pictures, sentences
from truehue.results.findings import find
from truehue.results.scoring import Results
from truehue.text import listing

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

    from truehue.charts.base import Chart
    from truehue.results.outcomes import Outcome, Scored, Table

__all__ = ["finding", "majority", "rounds", "scores", "ties", "votes"]


def majority(results: Results, round: int, table: str | None = None) -> Figure:
    """One round's cards by color, or in True Colors its votes. Colorful without `table` is the whole room."""
    if _scored(results).game.kind == "true-colors":
        return votes(results, round, table)
    chosen = _scored(results).tables[0] if table is None else _table(results, table)
    outcome = _outcome(chosen, round)
    if table is None:
        outcome = replace(outcome, tally=_scored(results).room[round])
    game = _scored(results).game
    title = sentences.heading(game, outcome.round)
    return _figure(page.bars(game, pictures.majority(game, outcome.tally), title))


def votes(results: Results, round: int, table: str | None = None) -> Figure:
    """One round of True Colors: each player's votes against their guess."""
    if _scored(results).game.kind != "true-colors":
        raise InputError("Colorful has no votes. Use charts.majority for its rounds.")
    chosen = _table(results, table)
    return _figure(page.one_round(_scored(results).game, chosen, _outcome(chosen, round)))


def rounds(results: Results, table: str | None = None) -> Figure:
    """Every round side by side. Colorful without `table` is the whole room."""
    room = table is None and _scored(results).game.kind == "colorful"
    return _figure(page.every_round(_scored(results), None if room else _table(results, table)))


def ties(results: Results) -> Figure:
    """Every round that ended in a tie, at any table."""
    picture = pictures.every_tie(_scored(results))
    title = "The ties" if picture.bars else "No round ended in a tie"
    return _figure(page.bars(_scored(results).game, picture, title))


def scores(results: Results, table: str | None = None) -> Figure:
    """The running scores, round by round."""
    return _figure(page.scores(_scored(results).game, _table(results, table)))


def finding(results: Results, index: int) -> Figure:
    """The picture for the row of `results.findings` with this index."""
    found = find(_scored(results))
    if not 0 <= index < len(found):
        raise InputError(f"There is no finding {index}. This game has {len(found)}, numbered from 0.")
    return _figure(page.bars(_scored(results).game, found[index].picture, found[index].title))


def _scored(results: Results) -> Scored:
    if not isinstance(results, Results):
        raise TypeError(f"A chart takes the Results from truehue.score(), not a {type(results).__name__}.")
    return results._scored


def _table(results: Results, name: str | None) -> Table:
    for table in _scored(results).tables:
        if table.name == (None if name is None else str(name)):
            return table
    names = listing([f"“{table.name}”" for table in _scored(results).tables if table.name])
    raise InputError(f"Name one of this game’s tables: {names}." if names else "This game has no tables.")


def _outcome(table: Table, round: int) -> Outcome:
    if round not in table.outcomes:
        played = listing([str(number) for number in table.outcomes]) or "none"
        raise InputError(f"There is no round {round} in these results. The rounds played are: {played}.")
    return table.outcomes[round]


def _figure(chart: Chart) -> Figure:
    from plotly.graph_objects import Figure

    return Figure(chart)
