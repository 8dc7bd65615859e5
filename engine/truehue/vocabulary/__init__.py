"""The words that truehue reads, in one file for each language. `en.toml` explains the lists.

Every language's words are understood at all times, whichever language truehue speaks.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from truehue.text import folded, plain

_SIGNS = {"(": "(?:", "|": "|", ")": ")", "?": r"\b\w+\b", "*": r"\b.*\b", "#": r"\d+"}


@cache
def languages() -> dict[str, dict[str, Any]]:
    """Each language's file, by its code, with English first."""
    found = {file.name: file for file in files(__name__).iterdir() if file.name.endswith(".toml")}
    return {
        name.removesuffix(".toml"): tomllib.loads(found[name].read_text(encoding="utf-8"))
        for name in sorted(found, key=lambda name: (name != "en.toml", name))
    }


def phrases(name: str, language: str | None = None) -> list[str]:
    """The phrases of a list as they are written, in one language or in all."""
    texts = (lists.get(name, "") for code, lists in languages().items() if language in (None, code))
    return [phrase.strip() for text in texts for phrase in text.split(",") if phrase.strip()]


@cache
def words(name: str) -> frozenset[str]:
    """The plain forms of a list that has no patterns."""
    return frozenset(map(plain, phrases(name)))


@cache
def pattern(name: str, language: str | None = None) -> str:
    """A regular expression for the plain form of any phrase of a list."""
    return f"(?:{'|'.join(map(_as_pattern, phrases(name, language)))})"


def as_written(name: str) -> str:
    """A regular expression for any phrase of a list, letter for letter but in any case."""
    return f"(?i:{'|'.join(map(re.escape, sorted(phrases(name), key=len, reverse=True)))})"


def says(name: str, text: str) -> bool:
    """Whether a whole text is a phrase of a list."""
    return bool(re.fullmatch(pattern(name), plain(text[:200])))


def mentions(name: str, text: str) -> bool:
    """Whether a phrase of a list stands anywhere in a text."""
    return bool(re.search(rf"\b{pattern(name)}\b", plain(text[:200])))


def _as_pattern(phrase: str) -> str:
    pieces = re.findall(r"\{\w+\}|[(|)?*#]|[^\W_]+", re.sub("['’]", "", folded(phrase)))
    return " ?".join(
        pattern(piece[1:-1]) if piece[0] == "{" else _SIGNS.get(piece, piece) for piece in pieces
    )
