"""A Showing, as HTML. These screens cannot reach the game, so they cannot give away more than they get.

The HTML is the screen as it stands in the end. `playing.js` takes the room there, by the times in it.
"""

from collections.abc import Sequence
from typing import assert_never

from markupsafe import Markup

from truehue.audience.showing import (
    Board,
    BuildUp,
    Cards,
    Chart,
    Colors,
    Drawn,
    Hands,
    Podium,
    Prompt,
    Showing,
    Spotlight,
    Terms,
    Welcome,
)
from truehue.rules.palette import Color
from truehue_dashboard.stage.html import Child, painted, tag
from truehue_dashboard.stage.wall import board, cards, hands, podium, prompt, results, signs
from truehue_dashboard.stage.wall.clicks import Clicks
from truehue_dashboard.stage.wall.text import sized

NO_CLICKS = Clicks()
_CONFETTI = 40


def draw(
    showing: Showing, key: str, plays: str | None = None, clicks: Clicks = NO_CLICKS, under: Child = None
) -> Markup:
    """Draw a screen. `plays` names its build-up, if it plays, and `under` replaces the advice."""
    build_up = showing.build_up if plays else None
    words = sized("p.lead", showing.lead), sized("h1", showing.title), sized("p.said", showing.sentence)
    look = "" if not showing.flood else "flooded" if len(showing.flood) == 1 else "striped"
    return tag(
        f"div.wall.{look}.{'' if showing.title else 'untitled'}",
        tag("div.flood", (tag("i", style=painted(color.hex)) for color in showing.flood)),
        tag("p.place", tag("span", showing.place)),
        tag("header", tag("div.final", words, aria_live="polite"), _before(showing.build_up)),
        tag("div.body", _body(showing, clicks)),
        _confetti(showing.confetti),
        under or tag("div.foot", tag("p.advice", showing.advice)),
        style=painted(showing.flood[0].hex) if look == "flooded" else None,
        data_key=key,
        data_plays=plays if build_up else None,
        data_seconds=build_up and build_up.seconds,
        data_sound=build_up and build_up.sound,
    )


def blank() -> Markup:
    return tag("div.wall.blank", data_key="blank")


def _before(build_up: BuildUp | None) -> Child:
    if build_up is None:
        return None
    captions = (tag("span.caption", text, data_at=at) for at, text in build_up.captions)
    return tag(
        "div.before",
        sized("p.title", build_up.title),
        tag("p.captions", captions) if build_up.captions else None,
    )


def _confetti(colors: Sequence[Color]) -> Markup:
    """Draw confetti, scattered by steps that look random and are not."""
    pieces = (
        tag(
            "i",
            style=f"left:{n * 37 % 100}%;--delay:{n * 13 % 17 * 70}ms;{painted(colors[n % len(colors)].hex)}",
        )
        for n in range(_CONFETTI if colors else 0)
    )
    return tag("div.confetti", pieces)


def _body(showing: Showing, clicks: Clicks) -> Child:
    match body := showing.body:
        case Welcome():
            return signs.welcome(body)
        case Board():
            return board.draw(body, clicks)
        case Colors():
            return prompt.palette(body, clicks)
        case Hands():
            return hands.draw(body, clicks)
        case Prompt():
            return prompt.draw(body, clicks, is_title=not showing.title)
        case Chart():
            return results.chart(body, clicks)
        case Drawn():
            return results.drawing(body)
        case Cards():
            return cards.draw(body, clicks)
        case Spotlight():
            return results.spotlight(body, is_title=not showing.title)
        case Terms():
            return results.terms(body)
        case Podium():
            return podium.draw(body)
        case _:
            assert_never(body)
