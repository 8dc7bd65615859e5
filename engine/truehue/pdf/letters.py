"""A font for each letter of a text, since one line may hold names in several scripts."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from truehue.pdf.fonts import Lettering, lettering

_STRETCH = 30  # as many letters as `lettering` takes whole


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
