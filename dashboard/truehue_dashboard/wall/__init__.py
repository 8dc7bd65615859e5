"""A Showing, as HTML. These screens cannot reach the game, so they cannot give away more than they get."""

from typing import assert_never

from markupsafe import Markup

from truehue.audience.showing import Board, Chart, Colors, Podium, Prompt, Showing, Spotlight, Tables, Terms
from truehue_dashboard.components.markup import Child, painted, tag
from truehue_dashboard.wall import board, prompt, results
from truehue_dashboard.wall.clicks import Clicks
from truehue_dashboard.wall.text import sized

NO_CLICKS = Clicks()


def draw(showing: Showing, key: str, clicks: Clicks = NO_CLICKS, under: Child = None) -> Markup:
    """A new `key` starts the screen's motion. What is `under` the picture takes the advice's place."""
    return tag(
        f"div.wall.{showing.motion}.{'flooded' if showing.flood else ''}",
        tag("p.place", showing.place),
        tag("header", sized("h1", showing.title), sized("p.said", showing.sentence, aria_live="polite")),
        tag("div.body", _body(showing, clicks)),
        under or tag("div.foot", tag("p.advice", showing.advice)),
        style=painted(showing.flood[0].hex) if showing.flood else None,
        data_key=key,
    )


def blank() -> Markup:
    return tag("div.wall.blank", data_key="blank")


def _body(showing: Showing, clicks: Clicks) -> Child:
    match body := showing.body:
        case Board():
            return board.draw(body, clicks)
        case Colors():
            return prompt.palette(body, clicks)
        case Prompt():
            return prompt.draw(body, clicks, is_title=not showing.title)
        case Chart(picture, beside):
            return board.draw(beside, NO_CLICKS) if beside else None, results.chart(picture)
        case Tables():
            return results.tables(body, clicks)
        case Spotlight():
            return results.spotlight(body, is_title=not showing.title)
        case Terms():
            return results.terms(body)
        case Podium():
            return results.podium(body)
        case _:
            assert_never(body)
