"""What a cell of results means: colors, a number, or one of a few words."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from truehue.errors import InputError
from truehue.rules.palette import Palette
from truehue.sheets.grid import quoted
from truehue.sheets.headings import plain
from truehue.text import listing
from truehue.words import _, ngettext

# Any name on a line stands for the first on it that the palette has.
_SAME_COLOR = (
    ("gray", "grey", "darkgray", "darkgrey"),
    ("silver", "lightgray", "lightgrey"),
    ("sky", "lightblue", "skyblue", "paleblue", "babyblue"),
    ("blue", "darkblue", "navy", "navyblue"),
    ("lime", "limegreen", "lightgreen"),
    ("green", "darkgreen"),
    ("purple", "violet"),
    ("gold", "golden"),
)


class ColorNames:
    """The ways to write a palette's colors. Its own names come first."""

    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self._exact = {color.name.casefold(): index for index, color in enumerate(palette)}
        self._loose = {_squeezed(color.name): index for index, color in enumerate(palette)}
        for names in _SAME_COLOR:
            if known := [self._loose[name] for name in names if name in self._loose]:
                self._loose = dict.fromkeys(names, known[0]) | self._loose
        self._loose.pop("", None)
        self._keys = {color.key.casefold(): index for index, color in enumerate(palette) if color.key}
        self._read: dict[str, tuple[int, ...]] = {}

    def named(self, word: str) -> int | None:
        return self._exact.get(word.casefold(), self._loose.get(_squeezed(word)))

    def spelled(self, letters: str) -> int | None:
        """The same, for words that are already plain and run together, as “skyblue” is."""
        return self._loose.get(letters)

    def find(self, word: str) -> int | None:
        """A color by its name or its key letter."""
        index = self.named(word)
        return self._keys.get(_squeezed(word)) if index is None else index

    def words(self, cell: str) -> list[str]:
        """Each color in a cell, as it is written. A name may have a comma in it, but never + or ;."""
        words: list[str] = []
        for part in parts(cell):
            words += [part] if part.casefold() in self._exact else re.split("(?i)[,/&，、]| and ", part)
        return [word.strip() for word in words if word.strip()] or [cell]

    def cards(self, cell: str) -> tuple[int, ...]:
        if cell and cell not in self._read:
            cards = tuple(self.card(word) for word in self.words(cell))
            if len(cards) > 2:
                raise InputError(
                    ngettext(
                        "{cell} is {count} color. Nobody lays more than two: fix it.",
                        "{cell} is {count} colors. Nobody lays more than two: fix it.",
                        len(cards),
                        cell=quoted(cell),
                    )
                )
            self._read[cell] = cards
        return self._read.get(cell, ())

    def card(self, word: str) -> int:
        if (index := self.find(word)) is not None:
            return index
        nearest = self.nearest(word, 0.0) or listing([color.name for color in self.palette])
        raise InputError(
            _(
                "{word} is not one of the game's colors; the nearest is {nearest}. "
                "Correct the cell, or give a palette that has this color.",
                word=quoted(word),
                nearest=nearest,
            )
        )

    def nearest(self, word: str, likeness: float) -> str | None:
        word = _squeezed(word[:100])
        swapped = [name for name in self._loose if len(name) == len(word) and sorted(name) == sorted(word)]
        close = swapped or get_close_matches(word, self._loose, 1, likeness)
        return self.palette[self._loose[close[0]]].name if close else None


def parts(cell: str) -> list[str]:
    return [part.strip() for part in re.split("[+;]", cell) if part.strip()]


def joined(names: Iterable[str]) -> str:
    return " + ".join(names)


def _squeezed(word: str) -> str:
    return plain(word).replace(" ", "")


def whole_number(cell: str) -> int | None:
    """3, 3.0 or 3E+00, but not 3.000, which is three thousand to many."""
    text = unicodedata.normalize("NFKC", cell).replace(",", ".")
    if re.fullmatch(r"[0-9]{1,9}(\.(?!000$)[0-9]*)?([eE]\+?0?[0-9])?", text) and float(text).is_integer():
        return int(float(text))
    return None
