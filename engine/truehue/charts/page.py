"""Charts for a page rather than the wall: titled, whole however long, and in smaller type."""

from collections.abc import Callable, Iterator
from functools import partial

from truehue.charts import bars as bar_chart
from truehue.charts import measure, running
from truehue.charts.base import Area, Chart, bold, literal
from truehue.game.model import Game
from truehue.results import pictures, sentences
from truehue.results.file_names import file_name
from truehue.results.findings import find
from truehue.results.findings.finding import HEADINGS
from truehue.results.outcomes import Outcome, Scored, Table
from truehue.results.pictures import Picture

WIDTH = 680  # fits a printed page
# Laid out for type of 20 and set in 16, which leaves room for the wider fonts of other machines.
_SIZE = 16


def _titled(game: Game, chart: Chart, height: float, title: str) -> Chart:
    """`meta.file` is the name to save its picture under, without the ending, which Plotly adds."""
    layout = chart["layout"]
    lines = measure.wrapped(title, 21, WIDTH - 20) if title else []
    above = len(lines) * 24 + 16 if lines else 0
    layout["margin"]["t"] += above
    layout["font"]["size"] = _SIZE
    for trace in chart["data"]:
        trace.get("insidetextfont", {})["size"] = _SIZE
    layout.update(width=WIDTH, height=int(height + above), paper_bgcolor="#FFFFFF")
    layout["meta"].update(title=title, title_height=above, file=file_name(game, title))
    place = {"x": 0.01, "y": 1, "yanchor": "top", "pad": {"t": 24 if len(lines) > 1 else 10}}
    layout["title"] = {**place, "text": bold("<br>".join(map(literal, lines))), "font": {"size": 18}}
    return chart


def bars(game: Game, picture: Picture, title: str) -> Chart:
    height = bar_chart.height_for(picture, WIDTH)
    return _titled(game, bar_chart.draw(picture, Area(WIDTH, height), largest=20), height, title)


def one_round(game: Game, table: Table, outcome: Outcome) -> Chart:
    colorful = game.kind == "colorful"
    picture = pictures.majority(game, outcome.tally) if colorful else pictures.votes(game, table, outcome)
    return bars(game, picture, sentences.at_table(game, table, sentences.heading(game, outcome.round)))


def every_round(scored: Scored, table: Table | None) -> Chart:
    title = f"Every {scored.game.words.round}"
    if table:
        title = sentences.at_table(scored.game, table, title)
    return bars(scored.game, pictures.every_round(scored, table), title)


def scores(game: Game, table: Table) -> Chart:
    chart = running.draw(game, table, Area(WIDTH, 420))
    return _titled(game, chart, 420, sentences.at_table(game, table, "Running scores"))


def every_chart(scored: Scored) -> Iterator[tuple[str, Callable[[], Chart]]]:
    """Each chart's name, and a function that draws it."""
    game = scored.game
    if game.kind == "colorful" and len(scored.tables) > 1:
        yield "Every category, in the whole room", partial(every_round, scored, None)
    for table in scored.tables:
        yield sentences.at_table(game, table, "Running scores"), partial(scores, game, table)
        yield (
            sentences.at_table(game, table, f"Every {game.words.round}"),
            partial(every_round, scored, table),
        )
    for finding in find(scored):
        yield (
            f"{HEADINGS[finding.topic]} · {finding.title}",
            partial(bars, game, finding.picture, finding.title),
        )
    for table, outcome in scored.outcomes():
        name = f"Round {outcome.round.number} · {sentences.topic(game, outcome.round)}"
        yield sentences.at_table(game, table, name), partial(one_round, game, table, outcome)
