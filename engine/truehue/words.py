"""Translating sentences through gettext, and formatting numbers and dates for the current language.

Call these when a sentence is needed, never at import, and always with a literal, so that Babel finds it.
"""

import gettext
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime
from fractions import Fraction
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Literal, TypeVar

from babel import Locale, UnknownLocaleError, dates, numbers

ENGLISH = "en"

Said = TypeVar("Said")

# From CLDR's paper sizes, which Babel does not ship.
_LETTER_TERRITORIES = frozenset("BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split())
_BEFORE_FULL_STOP = re.compile(r"\{(\w+)\}\.(?!\.)")
_spoken: ContextVar[str | None] = ContextVar("language", default=None)


def _in_english() -> str:
    return ENGLISH


# Gives the language outside any `speaking` block. The dashboard replaces it, to ask the browser's session.
default_language: Callable[[], str] = _in_english


@cache
def _catalog_files() -> dict[str, Path]:
    """Find each language's catalog: ours, and any in the folder that a translator is trying out."""
    folders = [Path(__file__).with_name("catalogs")]
    if trial := os.environ.get("TRUEHUE_CATALOGS"):
        folders.append(Path(trial))
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.po"))}


def languages() -> list[str]:
    return [ENGLISH, *_catalog_files()]


def language() -> str:
    """Return the current language's code."""
    return _spoken.get() or default_language()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Set the current language for a block. One that is unknown, as from a newer truehue, gives English."""
    before = _spoken.set(code if code in languages() else ENGLISH)
    try:
        yield
    finally:
        _spoken.reset(before)


def in_every_language(say: Callable[[], Said]) -> Iterator[Said]:
    """Call `say` in each language. The current one is first, so a search that ends there loads no other."""
    for code in dict.fromkeys([language(), *languages()]):
        with speaking(code):
            said = say()
        yield said


def locale() -> Locale:
    return _locale(language())


@cache
def _locale(code: str) -> Locale:
    """Return Babel's locale. For English it is World English, whose lists have no comma before “and”."""
    return Locale.parse("en_001" if code == ENGLISH else code)


def nearest_language(tag: str | None) -> str:
    """Return our language for a browser's tag, such as “de-AT”, or else English."""
    code = (tag or "").partition("-")[0].lower()
    return code if code in languages() else ENGLISH


def usual_paper(tag: str | None) -> Literal["a4", "letter"]:
    """Return the paper size for a browser's tag, such as “es-MX”."""
    try:
        territory = Locale.parse(tag or "", sep="-").territory
    except (ValueError, UnknownLocaleError):
        return "a4"
    return "letter" if territory in _LETTER_TERRITORIES else "a4"


def native_name(code: str) -> str:
    """Return a language's name in that language, such as “Deutsch”."""
    return (Locale.parse(code).get_display_name() or code).capitalize()


@cache
def _catalog(code: str) -> gettext.NullTranslations:
    """Load a language's catalog. It is compiled here, so that a language is one .po file."""
    if code == ENGLISH:
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with _catalog_files()[code].open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file), use_fuzzy=False)
    return gettext.GNUTranslations(BytesIO(compiled.getvalue()))


def _(sentence: str, /, **values: object) -> str:
    """Translate and fill in a sentence: `_("{name} leads", name="Ana")`. With none, it stays unfilled."""
    return _filled(_catalog(language()).gettext(sentence), values)


def pgettext(context: str, sentence: str, /, **values: object) -> str:
    """Translate English that means two things: `pgettext("a step of the rules", "Name")`."""
    return _filled(_catalog(language()).pgettext(context, sentence), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a sentence with a plural: `ngettext("{count} vote", "{count} votes", 2)`."""
    return _filled(_catalog(language()).ngettext(one, many, count), {"count": number(count), **values})


def _filled(sentence: str, values: dict[str, object]) -> str:
    """Fill in the values. One that brings its own full stop, as “Sam L.” does, gets no second one."""

    def once(place: re.Match[str]) -> str:
        has_stop = str(values[place[1]]).rstrip("\u2069").endswith((".", "!", "?", "…", "。"))
        return place[0].removesuffix(".") if has_stop else place[0]

    return _BEFORE_FULL_STOP.sub(once, sentence).format(**values) if values else sentence


def number(value: int) -> str:
    return str(value) if abs(value) < 1000 else numbers.format_decimal(value, locale=locale())


def percent(share: float | Fraction) -> str:
    return numbers.format_percent(float(share), locale=locale())


def day_and_time(moment: datetime) -> str:
    day, time = (dates.format_skeleton(fields, moment, locale=locale()) for fields in ("MMMd", "Hm"))
    return _("{day}, {time}", day=day, time=time)


def whole_date(day: date) -> str:
    return dates.format_date(day, "long", locale=locale())


def short_date(day: date) -> str:
    return dates.format_skeleton("MMMd", datetime(day.year, day.month, day.day), locale=locale())


def weekday(day: date) -> str:
    return dates.format_date(day, "EEEE", locale=locale())
