"""The rules in pictures. The signs are drawn here, since not every font has emoji."""

from collections.abc import Mapping, Sequence
from itertools import count

from markupsafe import Markup

from truehue.audience.showing import Move, Panel, Sign, Welcome
from truehue_dashboard.stage.html import painted, tag
from truehue_dashboard.stage.wall.text import sized

_SCRAPS = (
    '<rect class="white" x="11" y="5" width="11" height="15" rx="1" transform="rotate(-16 16 12)"/>'
    '<rect class="white" x="26" y="3" width="11" height="15" rx="1" transform="rotate(14 31 10)"/>'
)

# Each is 48 by 48. The style sheet has the outline and the fills.
_DRAWINGS: Mapping[Sign, str] = {
    "cup": f'{_SCRAPS}<path class="blue" d="M9 23h30l-4 22H13z"/>',
    "box": f'{_SCRAPS}<rect class="blue" x="6" y="24" width="36" height="21" rx="2"/><path d="M16 30h16"/>',
    "thumb": (
        '<path class="gold" d="M9 24h5l8-12V6c0-4 7-4 7 2l-1 12h11c5 0 5 6 1 6.5 3 1 3 5.5-1 6 3 1 2 5.5-2 6 '
        '2 1 1 5.5-3 5.5H20l-6-2H9z"/><path d="M32 26.5h8M32 32.5h7M31 38.5h6"/>'
    ),
    "flat hand": (
        '<path class="gold" d="M15 29V11a3 3 0 0 1 6 0V7a3 3 0 0 1 6 0v2a3 3 0 0 1 6 0v5a3 3 0 0 1 6 0v19'
        'c0 7-4 12-11 12-6 0-9-2-12-6l-9-12c-2-3 2-6 5-3z"/><path d="M21 11v13M27 9v15M33 14v11"/>'
    ),
    "fist": (
        '<path class="gold" d="M9 18a4 4 0 0 1 8 0v-2a4 4 0 0 1 8 0a4 4 0 0 1 8 0v3a4 4 0 0 1 8 0v13'
        'c0 8-6 12-16 12S9 40 9 32z"/><path d="M17 18v8M25 16v10M33 19v9M9 27h16c5 0 5 7 0 7h-7"/>'
    ),
    "token": (
        '<circle class="gold" cx="24" cy="24" r="19"/><path d="M18 19c0-8 13-8 12 0-1 4-6 4-6 9M24 34v1"/>'
    ),
    "tally": '<path d="M11 10v28M20 10v28M29 10v28M38 10v28M4 33l41-17"/>',
    "star": '<path class="gold" d="M24 4l6 14 15 1-12 10 4 15-13-8-13 8 4-15L3 19l15-1z"/>',
    "tick": '<path class="green" d="M4 27l6-6 9 9L38 8l6 6-25 29z"/>',
    "sheet": (
        '<rect class="white" x="9" y="4" width="30" height="40" rx="2"/>'
        '<path d="M15 15h18M15 24h18M15 33h11"/>'
    ),
}


def draw(moves: Sequence[Move]) -> Markup:
    return tag("ol.moves", map(_move, moves))


def welcome(body: Welcome) -> Markup:
    return tag("ol.welcome", map(_panel, count(1), body.panels))


def _move(move: Move) -> Markup:
    return tag("li", _signs(move.signs), tag("p", move.text), style=f"--signs:{len(move.signs)}")


def _signs(signs: Sequence[tuple[Sign, str]]) -> Markup:
    drawn = (
        tag("span.sign", tag("svg", Markup(_DRAWINGS[sign]), viewBox="0 0 48 48", aria_hidden="true"), word)
        for sign, word in signs
    )
    return tag("div.signs", drawn, style=f"--signs:{len(signs)}")


def _panel(number: int, panel: Panel) -> Markup:
    cards = (
        tag("b.sample", color.name, tag("span", note), style=painted(color.hex))
        for color, note in panel.cards
    )
    picture = _signs(panel.signs) if panel.signs else tag("div.signs", sized("b.asked", panel.words), cards)
    return tag("li", picture, tag("p", tag("b", str(number)), " ", panel.text))
