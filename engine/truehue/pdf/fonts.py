"""A font for a name, in whatever script it is written."""

import os
import re
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from truehue.text import shortened

# What Helvetica can draw. Every PDF reader has it, so most kits need no font from this computer.
BUILT_IN = "windows-1252"
_LONGEST_NAME = 30

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
)
# Plain sans-serif fonts of Windows, macOS and Linux, best first. Just any font might be one of symbols.
_FAMILIES = (
    "arialbd|Arial Bold|LiberationSans-Bold",
    "NotoSans(?!Mono)[A-Za-z]*-Bold",
    "DejaVuSans-Bold|segoeuib|msyhbd|msjhbd|YuGothB|malgunbd|NirmalaB?|LeelaUIb|ebrimabd",
    "NotoSans(?!Mono)[A-Za-z]*(-Regular)?|Arial Unicode|DroidSansFallbackFull|wqy-microhei",
)

_STRETCH = 30  # as many letters as `lettering` takes whole


@dataclass(frozen=True)
class Lettering:
    """`font` is None where Helvetica will do."""

    text: str
    font: Path | None = None


@lru_cache(maxsize=256)
def lettering(name: str) -> Lettering | None:
    """A name as it is printed, or None if no font has all its letters."""
    return whole_lettering(shortened(name, _LONGEST_NAME))


def whole_lettering(text: str) -> Lettering | None:
    if text.encode(BUILT_IN, "ignore").decode(BUILT_IN) == text:
        return Lettering(text)
    needed = {ord(letter) for letter in text if unicodedata.category(letter) not in ("Cf", "Cc")}
    for path in _fonts():
        if needed and all(code in _letters(path) for code in needed):
            return Lettering(text, path)
    return None


@cache
def regular(font: Path) -> Path:
    """The lighter file of a bold font, where there is one beside it."""
    family = re.sub("(?i)([- ]Bold|bd)$", "", font.stem)
    files = (font.with_stem(stem) for stem in (f"{family}-Regular", family))
    return next((file for file in files if file.exists()), font)


@cache
def _letters(font: Path) -> Container[int]:
    import uharfbuzz  # type: ignore[import-untyped]

    letters: Container[int] = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(font)).unicodes
    return letters


@cache
def _fonts() -> list[Path]:
    files = sorted(file for folder in _FOLDERS for file in Path(folder).rglob("*.[ot]t[fc]"))
    return [
        file
        for family in _FAMILIES
        for file in files
        if re.fullmatch(family, file.stem, re.IGNORECASE) and os.access(file, os.R_OK)
    ]


def can_print(name: str) -> bool:
    """Whether no letter is missing, and something is left to read."""
    printed = [letter.text for letter in letters(name)]
    lacks_a_letter = any(old != new and old.isalpha() for old, new in zip(name, printed, strict=True))
    return not lacks_a_letter and bool("".join(printed).strip())


def letters(text: str) -> Iterator[Lettering]:
    """One for each character. Without a font, a letter becomes “?”, and anything else is left out."""
    for _in_a_word, characters in groupby(text, _is_part_of_a_word):
        stretch = "".join(characters)
        for start in range(0, len(stretch), _STRETCH):
            yield from _in_one_font(stretch[start : start + _STRETCH])


def _is_part_of_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" or character in "\u200c\u200d"


@lru_cache(maxsize=4096)
def _in_one_font(stretch: str) -> tuple[Lettering, ...]:
    """A word keeps to one font if it can, so that its letters match and join."""
    is_word = any(character.isalpha() for character in stretch)
    if is_word and (whole := lettering(stretch)):
        return tuple(Lettering(character, whole.font) for character in stretch)
    return tuple(_alone(character) for character in stretch)


def _alone(character: str) -> Lettering:
    is_unseen = unicodedata.category(character) in ("Cf", "Mn")
    found = None if is_unseen else lettering(character)
    return found or Lettering("?" if character.isalpha() else "")
