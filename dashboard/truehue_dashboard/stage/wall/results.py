"""Charts, a tie, and the screens of words alone."""

import json

from markupsafe import Markup

from truehue.audience.showing import Board, Chart, Drawn, Split, Spotlight, Terms
from truehue.charts import drawn, figure
from truehue_dashboard.stage.html import Child, painted, tag
from truehue_dashboard.stage.wall import board, cards
from truehue_dashboard.stage.wall.clicks import Clicks
from truehue_dashboard.stage.wall.text import sized, stressed


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def chart(chart: Chart, clicks: Clicks) -> Child:
    beside = None
    if isinstance(chart.beside, Board):
        beside = board.draw(chart.beside, Clicks())
    elif chart.beside:
        beside = cards.draw(chart.beside, clicks, most_columns=3)
    bars = tag(
        "div.th-chart",
        role="img",
        aria_label=figure.alt_text(chart.picture),
        data_figure=_compact(figure.draw(chart.picture)),
        data_padded=chart.padded and _compact(figure.draw(chart.padded)),
        data_growth=chart.growth and _compact((chart.growth.slots, chart.growth.steps)),
    )
    if chart.split:
        return tag("div.panel.gives-way", beside, bars), _split(chart.split)
    return tag("div.panel", beside, bars)


def drawing(body: Drawn) -> Markup:
    chart = drawn.draw(body.picture)
    meta = chart["layout"]["meta"]
    last_leg = meta.get("last_leg")
    return tag(
        "div.th-chart.race" if last_leg is not None else "div.th-chart",
        role="img",
        aria_label=meta["meaning"],
        data_figure=_compact(chart),
        style=None if last_leg is None else f"--last-leg:{last_leg:.1%}",
    )


def _split(split: Split) -> Markup:
    sides = (
        tag(
            "div.side",
            tag("b.count", side.count),
            tag("span.color", side.color.name, dir="auto"),
            tag("span.names.own-direction", side.names),
            style=painted(side.color.hex),
        )
        for side in split.sides
    )
    across = tag("div.sides-of-a-tie", sides, style=f"--count:{len(split.sides)}")
    return tag("div.split.final", across, sized("p.banner", split.banner))


def spotlight(spotlight: Spotlight, *, is_title: bool) -> Markup:
    middle = (
        sized("p.above", spotlight.above),
        sized("h1.huge" if is_title else "p.huge", spotlight.text),
        sized("p.below", spotlight.below),
    )
    return tag(
        "div.prompt.spotlight.final",
        tag("div.middle", tag("div.plate", middle)),
        sized("p.banner", spotlight.banner),
    )


def terms(terms: Terms) -> Markup:
    lines = (
        (tag("dt", tag("bdi", term)), tag("dd.own-direction", stressed(text))) for term, text in terms.lines
    )
    length = sum(len(text) for term, text in terms.lines)
    return tag("dl.terms", lines, style=f"--letters:{length}")
