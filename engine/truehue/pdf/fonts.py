"""Choosing fonts for text in any script, from those that this computer has.

A kit sets each line in one font (`in_one_font`). The recap and the certificates list many names in a line, so
there each word has its own (`with_fonts`).
"""

import os
import re
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal

from truehue.text import shortened

# What Helvetica can draw. Every PDF reader has it, so most kits need no font from this computer.
BUILT_IN = "windows-1252"
LONGEST_NAME = 30  # characters; a kit shortens a longer one

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
    # Where a font goes that somebody installs without an administrator's rights.
    "~/.local/share/fonts",
    "~/Library/Fonts",
    "~/AppData/Local/Microsoft/Windows/Fonts",
)
# Plain sans-serif fonts of Windows, macOS and Linux, best first. Just any font might be one of symbols.
_FAMILIES = (
    "arialbd|Arial Bold|LiberationSans-Bold",
    "NotoSans(?!Mono)[A-Za-z]*-Bold",
    "DejaVuSans-Bold|segoeuib|msyhbd|msjhbd|YuGothB|malgunbd|NirmalaB?|LeelaUIb|ebrimabd",
    "NotoSans(?!Mono)[A-Za-z]*(-Regular)?|Arial Unicode|DroidSansFallbackFull|wqy-microhei",
)


@dataclass(frozen=True)
class Run:
    """A piece of text in one font. `font` is None for Helvetica.

    Shaping joins and reorders letters, as Arabic and Hindi need. With "auto", fpdf2 finds the direction.
    """

    text: str
    font: Path | None = None
    shaping: Literal["off", "auto", "ltr", "rtl"] = "off"


@lru_cache(maxsize=4096)
def in_one_font(text: str) -> Run | None:
    """Return the text in the first font that has all its characters, or None if no font has."""
    if text.encode(BUILT_IN, "ignore").decode(BUILT_IN) == text:
        return Run(text)
    needed = {ord(letter) for letter in text if unicodedata.category(letter) not in ("Cf", "Cc")}
    for path in _installed_fonts():
        if needed and all(code in _code_points(path) for code in needed):
            return Run(text, path)
    return None


def fits_one_font(name: str) -> bool:
    """Whether one font has all of the name, as far as a kit prints it."""
    return in_one_font(shortened(name, LONGEST_NAME)) is not None


def with_fonts(text: str) -> Iterator[Run]:
    """Yield each character with its font. Without one, a letter becomes “?”, and anything else is empty."""
    for _in_a_word, characters in groupby(text, _is_part_of_a_word):
        word = "".join(characters)
        for start in range(0, len(word), LONGEST_NAME):
            yield from _word_with_fonts(word[start : start + LONGEST_NAME])


def can_print(name: str) -> bool:
    """Whether `with_fonts` finds a font for every letter, and leaves something to read."""
    printed = [run.text for run in with_fonts(name)]
    lacks_a_letter = any(old != new and old.isalpha() for old, new in zip(name, printed, strict=True))
    return not lacks_a_letter and bool("".join(printed).strip())


@cache
def regular(font: Path) -> Path:
    """Return the regular weight of a bold font, or the font itself if no such file is beside it."""
    family = re.sub("(?i)([- ]Bold|bd|(?<=ui)b|(?<=Nirmala)B)$", "", font.stem)
    files = (font.with_stem(stem) for stem in (f"{family}-Regular", family))
    return next((file for file in files if file.exists()), font)


def _is_part_of_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" or character in "\u200c\u200d"


@lru_cache(maxsize=4096)
def _word_with_fonts(word: str) -> tuple[Run, ...]:
    """Give a word's characters one font if there is one, so that they match and join, or else one each."""
    has_letters = any(character.isalpha() for character in word)
    if has_letters and (whole := in_one_font(word)):
        return tuple(Run(character, whole.font) for character in word)
    return tuple(map(_character_with_font, word))


def _character_with_font(character: str) -> Run:
    is_invisible = unicodedata.category(character) in ("Cf", "Mn")
    found = None if is_invisible else in_one_font(character)
    return found or Run("?" if character.isalpha() else "")


@cache
def _code_points(font: Path) -> Container[int]:
    import uharfbuzz  # type: ignore[import-untyped]

    codes: Container[int] = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(font)).unicodes
    return codes


@cache
def _installed_fonts() -> list[Path]:
    files = sorted(file for folder in _FOLDERS for file in Path(folder).expanduser().rglob("*.[ot]t[fc]"))
    return [
        file
        for family in _FAMILIES
        for file in files
        if re.fullmatch(family, file.stem, re.IGNORECASE) and os.access(file, os.R_OK)
    ]
