"""A game as a results sheet, filled in or blank. Whatever was once written must open for ever."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from truehue import limits
from truehue.errors import InputError
from truehue.exports import wording
from truehue.exports.game_columns import (
    ONCE,
    PlayedColumns,
    blank_hands_rows,
    columns_of,
    extras_of,
    hands_rows,
    sat_out,
)
from truehue.exports.workbooks import Cell, Rows, workbook_bytes
from truehue.game.model import Game
from truehue.game.records import Round
from truehue.reading.formats.delimited import csv_bytes
from truehue.reading.grid import MOST_BYTES
from truehue.results.outcomes import Scored
from truehue.results.points import entrant, points_by_round
from truehue.results.scoring import Results
from truehue.words import ENGLISH, _, language, speaking

if TYPE_CHECKING:
    import pandas as pd

_GROUP_HEADINGS = {"room": [], "tables": ["table"], "teams": ["team"]}


def write_csv(game: Game) -> bytes:
    data = csv_bytes(_cards(Scored(game)))
    if len(data) > MOST_BYTES:
        raise InputError(
            _(
                "As CSV this game is over the limit of {most} MB, and could not be opened again. "
                "Export it as .xlsx.",
                most=limits.SHEET_MEGABYTES,
            )
        )
    return data


def write_workbook(game: Game, *, translates_tabs: bool = False) -> bytes:
    """Make a workbook of the entries, in English, and of tabs to read, which may be translated."""
    scored = Scored(game)
    entries = {"Cards" if game.rules.has_players else "Hands": _cards(scored)}
    results = Results(scored)
    with speaking(language() if translates_tabs else ENGLISH):
        tabs, headings, cells = wording.tabs(), wording.headings(), wording.cells()
    rounds = results.rounds
    rounds["leaders"] = [", ".join(leaders) or None for leaders in rounds["leaders"]]
    rounds["verdict"] = rounds["verdict"].replace(cells)
    to_read = {"Rounds": _frame_rows(game, rounds)}
    if game.rules.has_players:
        to_read |= {
            "Standings": _frame_rows(game, results.standings),
            "Points": _points(scored, headings["round"]),
        }
    return workbook_bytes(entries | {tabs[title]: _headed(rows, headings) for title, rows in to_read.items()})


def blank_sheet(game: Game) -> bytes:
    """Make a workbook to fill in, in the current language, with a row for every player in every round."""
    tabs, headings, cells = wording.tabs(), wording.headings(), wording.cells()
    if not game.rules.has_players:
        return workbook_bytes({tabs["Hands"]: _headed(blank_hands_rows(game), headings)})
    choices = columns_of(game).choices(game)
    left_empty = dict.fromkeys(choices, lambda entry: None)
    extras = extras_of(game, ())
    extras |= {name: cells[extras[name]] for name in extras.keys() - ONCE}
    rows = _rows(game, list(game.rounds.values()), left_empty, extras)
    # The capitals keep it from passing for an export, should it be saved as CSV.
    headings = {name: text[:1].upper() + text[1:] for name, text in headings.items()}
    dropdowns = {
        headings[name]: words if game.rules.plays_colors else [cells.get(word, word) for word in words]
        for name, words in choices.items()
        if words
    }
    return workbook_bytes({tabs["Cards"]: _headed(rows, headings)}, dropdowns)


def _headed(rows: Rows, headings: Mapping[str, str]) -> Rows:
    """Replace each heading in the first row with its translation."""
    return [[headings.get(str(heading), heading) for heading in rows[0]], *rows[1:]]


def check_played(scored: Scored) -> None:
    """Refuse to export a game in which nobody has played a whole round."""
    if not any(round.hands or any(e.is_played for e in round.entries.values()) for round in scored.played):
        raise InputError(_("No round is wholly entered yet, so there is nothing to export. Enter one first."))


def _cards(scored: Scored) -> Rows:
    """Return the main sheet's rows: what each player played in each round, and their points."""
    check_played(scored)
    game, rounds = scored.game, scored.played
    if not game.rules.has_players:
        return hands_rows(game)
    entries = [
        entry for round in rounds for player in game.players if not (entry := round.entry(player)).away
    ]
    played = columns_of(game).played(game)
    rows = _rows(game, rounds, played, extras_of(game, {len(entry.colors) for entry in entries}))
    return [[*row, cell] for row, cell in zip(rows, _points_column(scored), strict=True)]


def _points_column(scored: Scored) -> Iterator[Cell]:
    """Yield the points column, heading first. It is the last one, so that no older column moves."""
    game = scored.game
    yield "team_points" if game.has_teams else "points"
    earned = {each.name: each.by_round for table in scored.tables for each in points_by_round(game, table)}
    for round in scored.played:
        for player in game.players:
            yield None if round.entry(player).away else earned[entrant(game, player)][round.number]


def _points(scored: Scored, round_word: str) -> Rows:
    """Return the Points sheet: a row for each player or team, and a column for each round."""
    game, rounds = scored.game, scored.played
    headings = [f"{r.number} · {r.prompt}" if r.prompt else f"{round_word} {r.number}" for r in rounds]
    rows: list[list[Cell]] = [["table", "name", *headings, "total"]]
    for table in scored.tables:
        for each in points_by_round(game, table):
            rows.append([table.name, each.name, *(each.by_round.get(r.number) for r in rounds), each.total])
    return rows if game.settings.grouping == "tables" else [row[1:] for row in rows]


def _rows(game: Game, rounds: Sequence[Round], played: PlayedColumns, extras: dict[str, str]) -> Rows:
    """Return the headings, and a row for each round and player.

    Those who sat out have their rows too, which keeps every player, and their order.
    """
    group = _GROUP_HEADINGS[game.settings.grouping]
    rows: list[list[Cell]] = [["round", game.rules.prompt_column, "player", *played, *group, *extras]]
    later = [None if heading in ONCE else text for heading, text in extras.items()]
    away = sat_out(game)
    for round in rounds:
        for player in game.players:
            entry = round.entry(player)
            rows.append(
                [
                    *(round.number, round.prompt, player.name),
                    *(away if entry.away else cell(entry) for cell in played.values()),
                    *([player.group] if group else []),
                    *(extras.values() if len(rows) == 1 else later),
                ]
            )
    return rows


def _frame_rows(game: Game, frame: "pd.DataFrame") -> Rows:
    frame = frame if game.settings.grouping == "tables" else frame.drop(columns="table")
    cells = frame.astype(object).where(frame.notna(), None)  # a workbook has no NaN
    return [list(frame.columns), *cells.to_numpy().tolist()]
