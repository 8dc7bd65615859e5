"""Whole sentences, through gettext, and numbers as the language writes them.

Call these when a sentence is needed, never at import, and always with a literal, so that Babel finds it.
"""

import gettext
import re
from datetime import datetime
from fractions import Fraction
from pathlib import Path

from babel import Locale, dates, numbers

# World English, whose lists have no comma before "and".
LOCALE = Locale("en", "001")
_CATALOG = gettext.translation("truehue", Path(__file__).with_name("locale"), ["en"], fallback=True)
_BEFORE_FULL_STOP = re.compile(r"\{(\w+)\}\.(?!\.)")


def _(sentence: str, /, **values: object) -> str:
    """`_("{name} leads", name="Ana")`. Without values, the places for them stay open."""
    return _filled(_CATALOG.gettext(sentence), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """`ngettext("{count} vote", "{count} votes", 2)`."""
    return _filled(_CATALOG.ngettext(one, many, count), {"count": number(count), **values})


def _filled(sentence: str, values: dict[str, object]) -> str:
    """A value that brings its own full stop, as “Sam L.” does, gets no second one."""

    def once(place: re.Match[str]) -> str:
        has_stop = str(values[place[1]]).rstrip("\u2069").endswith((".", "!", "?", "…", "。"))
        return place[0].removesuffix(".") if has_stop else place[0]

    return _BEFORE_FULL_STOP.sub(once, sentence).format(**values) if values else sentence


def number(value: int) -> str:
    return str(value) if abs(value) < 1000 else numbers.format_decimal(value, locale=LOCALE)


def percent(share: float | Fraction) -> str:
    return numbers.format_percent(float(share), locale=LOCALE)


def day_and_time(moment: datetime) -> str:
    day, time = (dates.format_skeleton(fields, moment, locale=LOCALE) for fields in ("MMMd", "Hm"))
    return _("{day}, {time}", day=day, time=time)
