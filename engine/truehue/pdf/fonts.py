"""A font for a name, in whatever script it is written."""

import os
import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass
from functools import cache, lru_cache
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
