"""Whether two names are one person's. Sheets, class lists and chats all ask here."""

import re
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import lru_cache
from unicodedata import category

from truehue import vocabulary
from truehue.text import folded, plain

_DEVICE = rf"{vocabulary.as_written('devices')}\b"
_AROUND_A_NAME = re.compile(
    "|".join(
        (
            r"\((?!\d+\))[^()]*\)|\[[^\[\]]*\]",  # (she/her), [Guest], but not the 2 of Sam (2)
            rf"\b{vocabulary.as_written('pronouns')}/[\w/]+",
            rf"['’]s {_DEVICE}.*| (?i:iphone|ipad)\b.*",
            rf"^{_DEVICE} {vocabulary.as_written('of')}(?: |(?<=['’]))",
            r"(?<=\w)@\S+| [|–—-] .*|:\w+:",  # an address's host, a company, an emoji's code
        )
    )
)
_SHORTEST_START = 3  # Sam may be Samira, but Jo may be anybody


class Likeness(IntEnum):
    NONE = 0
    HINT = 1  # Ana Ruiz and Ana López; Daniel and Daniela; Sam (Sales) and Sam (IT)
    PART = 2  # López, or A. López, and Ana López
    SHORT = 3  # Ana, or Ana L., and Ana López
    SPELLING = 4  # Lukasz and Łukasz; ana.lopez and “López, Ana”
    SAME = 5  # but for letter case


def same_name(name: str) -> str:
    """A key that two names share if their likeness is `SAME`."""
    return name.casefold()


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """A key that two names share if they differ only in accents and punctuation. Vowel signs are neither."""
    letters = (each if category(each)[0] in "LMN" else " " for each in folded(name).replace("'", ""))
    return " ".join("".join(letters).split()) or name


def unnumbered(name: str) -> str:
    """Sam, for Sam (2)."""
    return re.sub(r" \(\d+\)$", "", name)


@lru_cache(maxsize=4096)
def without_asides(written: str) -> str:
    """A name in a call, without pronouns, a device or a company."""
    return " ".join(_AROUND_A_NAME.sub(" ", written).split()).strip("~@, ") or written


def asides(written: str) -> str:
    """What stands around a name and may tell two people apart, as pronouns and devices do not."""
    found = (aside[0] for aside in _AROUND_A_NAME.finditer(written))
    return plain(" ".join(aside for aside in found if not re.search(f"/|{_DEVICE}", aside)))


def likeness(one: str, other: str) -> Likeness:
    if same_name(one) == same_name(other):
        return Likeness.SAME
    found = _likeness_of_words(_words(one), _words(other))
    are_told_apart = found and asides(one) and asides(other) and asides(one) != asides(other)
    return Likeness.HINT if are_told_apart else found


def _likeness_of_words(ours: tuple[str, ...], theirs: tuple[str, ...]) -> Likeness:
    if "".join(ours) == "".join(theirs) or sorted(ours) == sorted(theirs):
        return Likeness.SPELLING
    if _is_short_for(ours, theirs) or _is_short_for(theirs, ours):
        return Likeness.SHORT if ours[0] == theirs[0] else Likeness.PART
    is_hinted = any(_begin_alike(word, each) for word in ours for each in theirs)
    return Likeness.HINT if is_hinted else Likeness.NONE


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    return tuple(spelling(without_asides(name)).split())


def _is_short_for(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """Whether each word of one name is a word of the other, or its initial."""
    left = list(long)
    for word in sorted(short, key=len, reverse=True):
        fitting = [each for each in left if each == word or (word.isalpha() and each[0] == word)]
        if not fitting:
            return False
        left.remove(min(fitting, key=len))
    return True


def _begin_alike(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) >= _SHORTEST_START and long.startswith(short)


class Roster:
    """Finds the players whose names are most like a written one."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self._names = names
        self._by_start: dict[str, set[int]] = {}  # so that a name is compared with only a few
        self._found: dict[str, tuple[Likeness, tuple[int, ...]]] = {}
        for id, name in names.items():
            for start in _starts(name):
                self._by_start.setdefault(start, set()).add(id)

    def nearest(self, written: str) -> tuple[Likeness, tuple[int, ...]]:
        """The best likeness, and the ids of all who have it. Sam is as much like Sam (2) as like Sam."""
        if written not in self._found:
            ids = sorted({id for start in _starts(written) for id in self._by_start.get(start, ())})
            found = {id: self._likeness(written, self._names[id]) for id in ids}
            best = max(found.values(), default=Likeness.NONE)
            self._found[written] = best, tuple(id for id in ids if best and found[id] == best)
        return self._found[written]

    @staticmethod
    def _likeness(written: str, name: str) -> Likeness:
        return max(likeness(written, each) for each in {name, unnumbered(name)})


def _starts(name: str) -> Iterable[str]:
    return {word[:_SHORTEST_START] for word in (*_words(name), "".join(_words(name)))}
