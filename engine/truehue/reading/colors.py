"""Which of a game's colors a word or a cell names. Sheets, forms and chats all ask here."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache

from truehue import vocabulary
from truehue.errors import InputError
from truehue.reading.grid import quoted
from truehue.reading.no_answers import is_no_answer
from truehue.rules.color_names import ALIKE, COLOR_OF_EMOJI, NAMES, SHADES
from truehue.rules.palette import STANDARD, Palette, standard
from truehue.text import plain
from truehue.words import _, ngettext

_EMOJI = re.compile(f"[{''.join(COLOR_OF_EMOJI)}]")
_EMOJI_CODE = re.compile(r":(?:large_)?([a-z_]+?)(?:_large)?_(?:circle|square|heart):")  # as Slack has them
_BETWEEN_COLORS = re.compile(
    f"[,/&，、]| {vocabulary.as_written('and')} | {vocabulary.as_written('and_in_names')} "
)


def usual_colors() -> Palette:
    """In the spoken language, but with the English key letters, so that a sheet always means the same."""
    return tuple(replace(color, key=english.key) for color, english in zip(standard(), STANDARD, strict=True))


class ColorNames:
    """The ways to write a palette's colors. Its own names come first."""

    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self.unanswered: dict[str, None] = {}  # the words that were read as no answer
        self.by_letter: dict[str, str] = {}  # the key letters that were read, with their colors' names
        self._exact = {color.name.casefold(): index for index, color in enumerate(palette)}
        self._own = {_squeezed(color.name): index for index, color in enumerate(palette)}
        self._own.pop("", None)
        self._loose = _other_names(self._own) | self._own
        self._english = [name for name in self._loose if not self.is_foreign(name)]
        self._keys = {color.key.casefold(): index for index, color in enumerate(palette) if color.key}
        self._read: dict[str, tuple[int, ...]] = {}

    def named(self, word: str) -> int | None:
        are_two_keys = re.fullmatch(r"\w\W+\w", word)  # “O R” is not the French for gold
        names = self._own if are_two_keys else self._loose
        return self._exact.get(word.casefold(), names.get(_squeezed(word)))

    def spelled(self, letters: str) -> int | None:
        """The same, for words of a sentence that are already plain and run together, as “skyblue” is."""
        return None if self.is_everyday_word(letters) else self._loose.get(letters)

    def is_foreign(self, letters: str) -> bool:
        """Neither English nor in the palette."""
        return letters not in self._own and letters not in _spellings("en")

    def is_everyday_word(self, word: str) -> bool:
        return word.casefold() in vocabulary.words("seldom_a_color") and word.casefold() not in self._own

    def shown(self, word: str) -> int | None:
        """The color of an emoji that stands alone, or of its code."""
        if code := _EMOJI_CODE.fullmatch(word):
            return self.named(code[1])
        colors = {COLOR_OF_EMOJI[emoji] for emoji in _EMOJI.findall(word)}
        return self.named(colors.pop()) if len(colors) == 1 and not _squeezed(word) else None

    def find(self, word: str) -> int | None:
        """A color by its name, its emoji or its key letter. Beside an emoji, the word counts."""
        found = (self.named(word), self.shown(word), self._keys.get(_squeezed(word)))
        return next((index for index in found if index is not None), None)

    def is_no_answer(self, cell: str) -> bool:
        return is_no_answer(cell) and cell.casefold() not in self._exact and _squeezed(cell) not in self._own

    def words(self, cell: str) -> list[str]:
        """Each color in a cell, as it is written. A name may have a comma in it, but never + or ;."""
        words: list[str] = []
        for part in parts(cell):
            if self.is_no_answer(part):
                continue
            words += [part] if part.casefold() in self._exact else self._split(part)
        return words if parts(cell) else [cell]

    def _split(self, part: str) -> list[str]:
        pieces = [piece.strip() for piece in _BETWEEN_COLORS.split(part) if piece.strip()] or [part]
        words = [word for piece in pieces for word in self._split_at_emoji(piece)]
        if len(words) == 2 and _squeezed(words[0]) != _squeezed(words[1]):
            one, other = map(self.named, words)
            if one is not None and one == other:  # a choice in two languages: “Blue / Azul”
                return words[:1]
        return words

    def _split_at_emoji(self, piece: str) -> list[str]:
        if self.find(piece) is not None or len(_EMOJI.findall(piece)) < 2:
            return [piece]
        if not _squeezed(piece):
            return _EMOJI.findall(piece)
        return [word.strip() for word in _EMOJI.split(piece) if _squeezed(word)]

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
            self.unanswered |= {part: None for part in parts(cell) if self.is_no_answer(part)}
            self._read[cell] = cards
        return self._read.get(cell, ())

    def card(self, word: str) -> int:
        if (index := self.find(word)) is not None:
            if _squeezed(word) in self._keys and self.named(word) is None:
                self.by_letter[word.upper()] = self.palette[index].name
            return index
        if nearest := self.nearest(word):
            raise InputError(
                _(
                    "{word} is not one of the game's colors; the nearest is {nearest}. "
                    "Correct the cell, or give a palette that has this color.",
                    word=quoted(word),
                    nearest=nearest,
                )
            )
        raise InputError(
            _(
                "{word} is not one of the game's colors. "
                "Correct the cell, empty it for no answer, or give a palette that has this color.",
                word=quoted(word),
            )
        )

    def looks_misspelled(self, word: str) -> bool:
        """Other languages are left out, since with them too many words are near some color."""
        return bool(_EMOJI.search(word) or _closest(_squeezed(word[:100]), self._english, 0.8))

    def nearest(self, word: str) -> str | None:
        """The color that a word is a slip of the pen for, or that is a part of it, as in “dark red”."""
        letters = _squeezed(word[:100])
        close = (
            next((part for part in plain(word[:100]).split() if self.spelled(part) is not None), None)
            or _closest(letters, self._english, 0.8)
            or _closest(letters, self._loose if len(letters) > 3 else (), 0.8)
            or next((name for name in self._own if _differ_in_one_letter(letters, name)), None)
        )
        return self.palette[self._loose[close]].name if close else None


def is_english(name: str) -> bool:
    return _squeezed(name) in _spellings("en")


@cache
def _spellings(language: str) -> dict[str, str]:
    """Each way to write a color in a language, with the color: “bleuclair” is “light blue”."""
    spellings = {}
    for color, names in NAMES[language].items():
        for name in names.split(", "):
            spellings[_squeezed(name)] = color
            for shade, forms in SHADES[language].items():
                spellings |= {_squeezed(form.format(name)): f"{shade} {color}" for form in forms.split(", ")}
    return spellings


@cache
def _all_spellings() -> dict[str, str]:
    """Where two languages spell different colors alike, the first language wins."""
    return {name: color for language in reversed(NAMES) for name, color in _spellings(language).items()}


def _other_names(own: dict[str, int]) -> dict[str, int]:
    """Every spelling, in any language, of a color that a palette with these names has."""
    spellings = _all_spellings()
    places: dict[str, int] = {}
    for name, index in own.items():
        if name in spellings:
            places.setdefault(spellings[name], index)
    for colors in ALIKE:
        if known := [places[color] for color in colors if color in places]:
            places = dict.fromkeys(colors, known[0]) | places
    return {name: places[color] for name, color in spellings.items() if color in places}


def _closest(word: str, names: Collection[str], likeness: float) -> str | None:
    swapped = [name for name in names if len(name) == len(word) > 2 and sorted(name) == sorted(word)]
    return next(iter(swapped or get_close_matches(word, names, 1, likeness)), None)


def _differ_in_one_letter(one: str, other: str) -> bool:
    return len(one) == len(other) > 2 and sum(a != b for a, b in zip(one, other, strict=True)) == 1


def parts(cell: str) -> list[str]:
    return [part.strip() for part in re.split("[+;]", cell) if part.strip()]


def joined(names: Iterable[str]) -> str:
    return " + ".join(names)


def _squeezed(word: str) -> str:
    return plain(word).replace(" ", "")
