"""Charts at a fixed width, with a title and all their bars: for a notebook, the report or a saved image."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from truehue.charts import drawn, figure
from truehue.charts.figure import FigureDict, bold, escaped
from truehue.game.model import Game
from truehue.results import drawings, pictures, running, sentences
from truehue.results.drawings import Drawing, Ties
from truehue.results.file_names import file_name
from truehue.results.findings import find
from truehue.results.findings.finding import topic_heading
from truehue.results.outcomes import Outcome, Scored, Table, headcount
from truehue.results.pictures import Picture
from truehue.words import _

WIDTH = 680  # fits a printed page
_FONT_SIZE = 15
_LINE_HEIGHT = 20
_BETWEEN_ROWS = 16
_TITLE_LINE = 24
_TITLE_CHARACTERS = 58
_MARGIN = 10
_BARS_ON_A_SHEET = 30
_TIES_ON_A_SHEET = 7
_TALLEST_PICTURE = 16_000  # some browsers save none that is taller


def bars(game: Game, picture: Picture, title: str) -> FigureDict:
    chart = figure.draw(picture)
    layout = chart["layout"]
    texts = [*layout["yaxis"]["ticktext"], *layout["yaxis2"]["ticktext"]]
    row = max(map(_line_count, texts), default=1) * _LINE_HEIGHT + _BETWEEN_ROWS
    layout["font"]["size"] = layout["uniformtext"]["minsize"] = _FONT_SIZE
    extra_lines = bool(picture.caption) + bool(picture.line)
    _add_title(game, chart, title, max(1, len(picture.bars)) * row, extra_lines)
    if picture.caption:
        layout["title"]["subtitle"] = {"text": escaped(picture.caption)}
    layout["meta"]["caption"] = picture.caption
    return chart


def drawing(game: Game, picture: Drawing, title: str) -> FigureDict:
    chart = drawn.draw(picture)
    ems = chart["layout"]["meta"]["ems"]
    _add_title(game, chart, title, round(ems["height"] * ems["pixels"]))
    return chart


def _add_title(game: Game, chart: FigureDict, title: str, plot_height: int, extra_lines: int = 0) -> None:
    """Give a chart its title and its size. `meta.saving` is what Plotly needs to save it as a PNG."""
    heading = figure.wrapped(title, _TITLE_CHARACTERS)
    above = _line_count(heading) * _TITLE_LINE + extra_lines * _LINE_HEIGHT + 2 * _MARGIN
    height = above + plot_height + _MARGIN
    chart["layout"].update(
        width=WIDTH,
        height=height,
        margin={"l": _MARGIN, "r": _MARGIN, "t": above, "b": _MARGIN},
        paper_bgcolor="#FFFFFF",
        title={"text": bold(heading), "font": {"size": 18}, "x": 0.01, "y": 1 - _TITLE_LINE / height},
    )
    saving = {"format": "png", "width": WIDTH, "height": height, "scale": min(3, _TALLEST_PICTURE / height)}
    chart["layout"]["meta"].update(
        title=title, caption="", saving={**saving, "filename": file_name(game, title)}
    )


def _line_count(markup: str) -> int:
    return markup.count("<br>") + 1


def one_round(game: Game, table: Table, outcome: Outcome) -> FigureDict:
    if game.rules.has_votes:
        picture = pictures.votes(game, table, outcome)
    else:
        picture = pictures.category(game, outcome.tally, headcount(game, outcome.round, table.players))
    return bars(game, picture, sentences.at_table(game, table, sentences.heading(game, outcome.round)))


def every_round(scored: Scored, table: Table | None) -> FigureDict:
    return bars(scored.game, pictures.every_round(scored, table), _every_round_title(scored.game, table))


def _every_round_title(game: Game, table: Table | None) -> str:
    title = game.rules.every_round_title()
    return sentences.at_table(game, table, title) if table else title


def scores(game: Game, table: Table) -> FigureDict:
    return bars(game, running.points(game, table), _scores_title(game, table))


def tables(scored: Scored) -> FigureDict:
    return bars(
        scored.game,
        replace(running.tables(scored), caption=scored.game.rules.how_tables_rank()),
        _("The tables"),
    )


def race(game: Game, table: Table) -> FigureDict:
    return drawing(game, drawings.race(game, table), sentences.at_table(game, table, _("The race")))


def columns(game: Game, table: Table) -> FigureDict:
    gains = drawings.gains(table)
    title = sentences.at_table(game, table, _("Everybody, by their points"))
    return drawing(game, drawings.columns(game, table, gains, named=gains), title)


def ties(scored: Scored) -> FigureDict:
    picture = drawings.ties(scored)
    return drawing(scored.game, picture, _("The ties") if picture.ties else _("No round ended in a tie"))


def ties_to_print(scored: Scored) -> list[FigureDict]:
    """The ties, in as many charts as it takes for each to fit a sheet of paper."""
    found = drawings.ties(scored).ties
    sheets = (found[start : start + _TIES_ON_A_SHEET] for start in range(0, len(found), _TIES_ON_A_SHEET))
    return [drawing(scored.game, Ties(sheet), _("The ties")) for sheet in sheets]


def _overviews(game: Game, table: Table) -> Iterator[tuple[str, Callable[[], FigureDict]]]:
    """Yield the name of the columns or of the race, whichever suits a table, and a function that draws it."""
    if game.has_teams or not table.outcomes:  # teams rank by their share, which only the bars show
        return
    if len(table.ranking) >= drawings.COLUMNS_FROM:
        yield sentences.at_table(game, table, _("Everybody, by their points")), partial(columns, game, table)
    elif table.ranking and len(table.outcomes) > 1:
        yield sentences.at_table(game, table, _("The race")), partial(race, game, table)


def scores_to_print(game: Game, table: Table) -> list[FigureDict]:
    """An overview, and then the bars in as many charts as it takes for each to fit a sheet of paper."""
    charts = [draw() for name, draw in _overviews(game, table)]
    sheets = figure.pages(running.points(game, table), _BARS_ON_A_SHEET)
    if len(sheets) == 1:
        return [*charts, scores(game, table)]
    for number, sheet in enumerate(sheets, 1):
        title = _("Running scores, {number} of {total}", number=number, total=len(sheets))
        charts.append(bars(game, sheet, sentences.at_table(game, table, title)))
    return charts


def _scores_title(game: Game, table: Table) -> str:
    if not game.rules.has_players:
        return _("Hands for the top color")
    return sentences.at_table(game, table, _("Running scores"))


def every_chart(scored: Scored) -> Iterator[tuple[str, Callable[[], FigureDict]]]:
    """Yield each chart's name, and a function that draws it."""
    game = scored.game
    if game.rules.counts_whole_room and len(scored.tables) > 1:
        yield _("Every round, in the whole room"), partial(every_round, scored, None)
    if any(outcome.tally.verdict == "tie" for table, outcome in scored.outcomes()):
        yield _("The ties"), partial(ties, scored)
    if len(scored.tables) > 1:
        yield _("The tables"), partial(tables, scored)
    for table in scored.tables:
        yield from _overviews(game, table)
        yield _scores_title(game, table), partial(scores, game, table)
        yield _every_round_title(game, table), partial(every_round, scored, table)
    for finding in find(scored):
        name = f"{topic_heading(finding.topic)} · {finding.title}"
        yield name, partial(bars, game, finding.picture, finding.title)
    for table, outcome in scored.outcomes():
        topic = sentences.topic(game, outcome.round)
        name = _("Round {number} · {topic}", number=outcome.round.number, topic=topic)
        yield sentences.at_table(game, table, name), partial(one_round, game, table, outcome)
