"""A scored game as pandas tables. Their columns are public, and named as the sheets and the JSON are."""

from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd

from truehue.results.comparison import COLUMNS, Comparison
from truehue.results.findings.finding import Finding
from truehue.results.findings.ties import winners_had
from truehue.results.judges import judge_of
from truehue.results.league import COLUMNS as LEAGUE_COLUMNS
from truehue.results.league import Season
from truehue.results.outcomes import Scored
from truehue.results.points import entrant

# Whatever this pandas keeps text as. Asked for "str", pandas 2 turns a missing value into the word "None".
_TEXT = pd.Series([""]).dtype
_TYPES = {
    **dict.fromkeys(
        ("round", "points", "team_points", "rank", "possible", "count", "total", "size"), "int64"
    ),
    **dict.fromkeys(("share", "difference"), "float64"),
    **dict.fromkeys(("leads", "star", "right"), "bool"),
    **dict.fromkeys(("leaders", "players", "winners"), "object"),  # tuples, since a name may have a comma
    "votes": "Int64",
}


def _frame(columns: str, rows: Iterable[Sequence[Any]]) -> pd.DataFrame:
    types = {name: _TYPES.get(name, _TEXT) for name in columns.split()}
    return pd.DataFrame(list(rows), columns=list(types), dtype=object).astype(types)


def _with_counts_if_known(scored: Scored, frame: pd.DataFrame) -> pd.DataFrame:
    """With stars, no count is known."""
    if not scored.game.rules.has_stars:
        return frame
    unknown = pd.Series(pd.NA, frame.index, "Int64")
    return frame.assign(**dict.fromkeys(frame.columns.intersection(["count", "total"]), unknown))


def standings(scored: Scored) -> pd.DataFrame:
    rows = (
        (table.name, standing.name, standing.points, standing.rank, standing.possible or 0)
        for table in scored.tables
        for standing in table.standings
    )
    frame = _frame("table name points rank possible", rows)
    return frame if scored.game.has_teams else frame.drop(columns="possible")


def rounds(scored: Scored) -> pd.DataFrame:
    rows = []
    for table, outcome in scored.outcomes():
        round, tally = outcome.round, outcome.tally
        rows.append(
            (table.name, round.number, round.prompt, tally.verdict, tally.leaders, tally.top, tally.total)
        )
    return _with_counts_if_known(scored, _frame("table round prompt verdict leaders count total", rows))


def plays(scored: Scored) -> pd.DataFrame:
    game, judge = scored.game, judge_of(scored.game)
    if not game.rules.has_players:
        return _hands(scored)
    teams = game.has_teams
    rows = []
    for table, outcome in scored.outcomes():
        where = (table.name, outcome.round.number, outcome.round.prompt)
        for player in table.players:
            if outcome.round.entry(player).away:
                continue
            points = outcome.points[entrant(game, player)]
            gain = (player.group, points) if teams else (points,)
            rows.append((*where, player.name, *judge.play(game, outcome, player), *gain))
    play_columns = " ".join(judge.play_columns)
    gain_columns = "team team_points" if teams else "points"
    return _frame(f"table round prompt player {play_columns} {gain_columns}", rows)


def _hands(scored: Scored) -> pd.DataFrame:
    rows = (
        (table.name, outcome.round.number, outcome.round.prompt, color, count)
        for table, outcome in scored.outcomes()
        for color, count in outcome.tally.counts.items()
    )
    return _frame("table round prompt color count", rows)


def ties(scored: Scored) -> pd.DataFrame:
    rows = []
    for table, outcome in scored.outcomes():
        if outcome.tally.verdict == "tie":
            where = (table.name, outcome.round.number, outcome.round.prompt)
            sides = judge_of(scored.game).sides(scored.game, outcome, table.players)
            for leader, players in sides.items():
                winners = tuple(winners_had(scored, table, outcome, leader))
                rows.append((*where, leader, outcome.tally.top, tuple(players), winners))
    return _with_counts_if_known(scored, _frame("table round prompt leader count players winners", rows))


def shares(comparison: Comparison) -> pd.DataFrame:
    return _frame(" ".join(COLUMNS), comparison.rows())


def league(season: Season) -> pd.DataFrame:
    return _frame(" ".join(LEAGUE_COLUMNS), season.rows())


def findings(found: Sequence[Finding]) -> pd.DataFrame:
    return _frame(
        "topic title sentence",
        ((each.topic, each.title_in_python or each.title, each.sentence) for each in found),
    )
