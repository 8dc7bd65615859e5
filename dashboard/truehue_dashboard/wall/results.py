"""Charts, every table at once, and the podium."""

import json
from collections.abc import Sequence

from markupsafe import Markup

from truehue.audience.showing import Part, Picture, Place, Podium, Spotlight, Tables, Terms
from truehue.charts import figure
from truehue_dashboard.components.markup import Child, button, painted, tag
from truehue_dashboard.wall.clicks import Clicks
from truehue_dashboard.wall.text import sized, stressed

_MOST_COLUMNS = 4
_MOST_COLUMNS_BESIDE_A_CHART = 3


def chart(picture: Picture) -> Markup:
    drawn = json.dumps(figure.draw(picture), separators=(",", ":"))
    return tag("div.th-chart", role="img", aria_label=figure.meaning(picture), data_figure=drawn)


def tables(tables: Tables, clicks: Clicks) -> Child:
    count = len(tables.cards)
    most = _MOST_COLUMNS_BESIDE_A_CHART if tables.picture else _MOST_COLUMNS
    columns = 2 if count <= 4 else 3 if count <= 9 else most
    cards = (
        button(
            ".card",
            clicks.table(card.table),
            tag("span.label", card.label, dir="auto"),
            sized("span.words", card.sentence),
            _strip(card.parts),
        )
        for card in tables.cards
    )
    grid = tag("div.cards", cards, style=f"--columns:{columns};--count:{count}")
    return tag("div.board-space", grid), chart(tables.picture) if tables.picture else None


def _strip(parts: Sequence[Part]) -> Child:
    stretches = [tag("i", style=f"flex:{part.value:.3f};{painted(part.hex)}") for part in parts]
    return tag("span.strip", stretches) if stretches else None


def spotlight(spotlight: Spotlight, *, is_title: bool) -> Markup:
    middle = (
        sized("p.above", spotlight.above),
        sized("h1.huge" if is_title else "p.huge", spotlight.text),
        sized("p.below", spotlight.below),
    )
    return tag("div.prompt", tag("div.middle", middle), sized("p.banner", spotlight.banner))


def terms(terms: Terms) -> Markup:
    lines = (
        (tag("dt", tag("bdi", term)), tag("dd.own-direction", stressed(text))) for term, text in terms.lines
    )
    length = sum(len(text) for term, text in terms.lines)
    return tag("dl.terms", lines, style=f"--letters:{length}")


def podium(podium: Podium) -> Markup:
    return tag("ol.podium", (_place(place, step) for step, place in enumerate(podium.places)))


def _place(place: Place, step: int) -> Markup:
    block = tag("div.block", tag("b.rank", str(place.rank)), tag("span.total", place.total))
    return tag("li", sized("p.names", place.names), block, style=f"--step:{step};{painted(place.color.hex)}")
