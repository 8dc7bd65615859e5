"""Finding people's names in a subject or question, in any script, and blanking them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from truehue import vocabulary
from truehue.text import folded

BLANK = "[…]"

_FAMILY_NAME_FIRST = re.compile("[\u3400-\u9fff\uac00-\ud7a3]{3,4}")


def spellings(name: str) -> set[str]:
    """Return the ways in which a prompt may name a person: whole, or by any word of the name."""
    whole = folded(name)
    return (_single_words(whole) | _whole_forms(whole)) - {""}


def _single_words(name: str) -> set[str]:
    words = _words(name)
    long_enough = [word for word in words if len(word) > 1 and not word.isdecimal()]
    found = {word for word in long_enough if word not in vocabulary.words("little_words")}
    # "Al Green" is called Al, but "Jo van Dam" is not called Van.
    if words and words[0] in vocabulary.words("little_first_names"):
        found.add(words[0])
    found.update(long_enough[-1:])  # a surname, even one like Le
    for word in filter(_FAMILY_NAME_FIRST.fullmatch, long_enough):
        found.update([word[1:]] if len(word) == 3 else [word[:2], word[2:]])
    return found


def _whole_forms(name: str) -> set[str]:
    """Return the name as it is, without its spaces, and each part without punctuation: O'Neil as ONeil."""
    is_one_letter = len(name) == 1 and _has_capitals(name)
    if name.isdecimal() or is_one_letter:
        return set()
    found = {name, name.replace(" ", "")}
    for part in name.split():
        bare = "".join(_words(part))
        if len(bare) > 3 and bare != part:
            found.add(bare)
    return found


def blanked(prompt: str, names: Iterable[str]) -> str:
    """Replace each of the `names`, which are folded, with `BLANK`.

    Case and accents do not matter, so with a Rose in the room “a rose” goes too.
    """
    text = folded(prompt)
    # Folding changes the length, so note where in the prompt each folded character came from.
    origins = [index for index, character in enumerate(prompt) for _ in folded(character)] + [len(prompt)]
    hidden: set[int] = set()
    for name in names:
        for start in _mentions(name, text):
            last = start + len(name) - 1
            hidden.update(range(origins[start], max(origins[last] + 1, origins[last + 1])))
    runs = groupby(range(len(prompt)), key=lambda index: index in hidden)
    return "".join(BLANK if is_hidden else "".join(prompt[i] for i in run) for is_hidden, run in runs)


def _words(text: str) -> list[str]:
    """Split a text into words. Unlike `re`, this counts the vowel signs of Hindi and Thai as letters."""
    runs = groupby(text, key=lambda character: unicodedata.category(character)[0] in "LMN")
    return ["".join(run) for is_word, run in runs if is_word]


def _has_capitals(character: str) -> bool:
    return character.lower() != character.upper()


def _mentions(name: str, text: str) -> Iterator[int]:
    """Yield each index at which the name stands as a whole word.

    Scripts without capitals have no spaces, or join particles to a name, so there it counts anywhere.
    """
    start = text.find(name)
    while start >= 0:
        end = start + len(name)
        if len(name) > 2 and text[end : end + 1] == "s":  # Annas Hund
            end += 1
        runs_back = _has_capitals(name[0]) and _has_capitals(text[start - 1 : start])
        runs_on = _has_capitals(name[-1]) and _has_capitals(text[end : end + 1])
        if not runs_back and not runs_on:
            yield start
        start = text.find(name, start + 1)
