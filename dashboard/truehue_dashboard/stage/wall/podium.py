"""The podium's steps. Sizes are in rem, for the narrowest wall."""

import re
from math import sqrt

from markupsafe import Markup

from truehue.audience.paging import letters
from truehue.audience.showing import Names, Place, Podium
from truehue_dashboard.stage.html import Child, tag

_WIDTHS = {1: (42,), 2: (25, 18), 3: (19, 12.5, 12.5), 4: (16, 9.5, 9.5, 9)}  # of the steps, by their number
_ABOVE_A_STEP = 12
_MEMBERS = 5
_LARGEST = 6.5
_LETTER = 0.58  # the width of a heavy one
_LOOSE = 1.8  # how much more room wrapped names take than their letters


def draw(podium: Podium) -> Markup:
    widths = _WIDTHS[len(podium.places)]
    winner, *others = (_size(place, width) for place, width in zip(podium.places, widths, strict=True))
    sizes = [max(1.25, winner), *(max(1, min(size, 0.75 * winner, 2.2)) for size in others)]
    steps = zip(podium.places, widths, sizes, strict=True)
    return tag("ol.podium", (_step(step, *each) for step, each in enumerate(steps)))


def _size(place: Place, width: float) -> float:
    """The largest type in which the longest name fits on a line, and all of them above the step."""
    longest = max(map(letters, place.names.unbroken or place.names.text.split())) + 1
    room = width * (_ABOVE_A_STEP - (_MEMBERS if place.members.text else 0))
    return min(
        _LARGEST, width / (_LETTER * longest), sqrt(room / (_LOOSE * _LETTER * letters(place.names.text)))
    )


def _step(step: int, place: Place, width: float, size: float) -> Markup:
    band = f"--band:{place.color.hex}" if place.color else None
    return tag(
        "li",
        tag("p.names.own-direction", _unbroken(place.names)),
        tag("p.members.own-direction", _unbroken(place.members)) if place.members.text else None,
        tag("div.block", tag("b.rank", place.ordinal), tag("span.total", place.total), style=band),
        style=f"--step:{step};--width:{width};--size:{size:.2f}",
        data_at=place.at,
    )


def _unbroken(names: Names) -> Child:
    if not names.unbroken:
        return names.text
    any_name = "|".join(map(re.escape, sorted(names.unbroken, key=len, reverse=True)))
    parts = re.split(f"({any_name})", names.text)
    return [tag("span.whole", part) if index % 2 else part for index, part in enumerate(parts)]
