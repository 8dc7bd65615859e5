"""What a column holds, told by its heading. The words are in `vocabulary/`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from truehue import vocabulary
from truehue.text import plain

Role = Literal[
    "name", "given", "family", "player", "table", "team", "email", "status", "joined",
    "round", "prompt", "color", "guess", "votes", "count",
    "hex", "key", "palette", "removed", "double", "cards_return", "ties",
]  # fmt: skip

NamePart = Literal["nickname", "usual", "particle", "second surname"]

# Each role's lists in the vocabulary. Of two columns for one role, the one in the earlier list is meant.
_ABOUT_A_PERSON: dict[Role, tuple[str, ...]] = {
    "name": ("your_name", "name"),
    "given": ("first_name", "usual_first_name", "nickname"),
    "family": ("surname", "usual_surname", "surname_prefix", "second_surname"),
    "table": ("table", "group"),
    "team": ("team",),
    "color": ("color",),
    "guess": ("guess",),
}
_OTHERS: dict[Role, tuple[str, ...]] = {"player": ("player", "pupil"), "prompt": ("subject", "category")}
_WITH_ONE_LIST: tuple[Role, ...] = (
    "email", "status", "joined", "round", "votes", "count",
    "hex", "key", "palette", "removed", "double", "cards_return", "ties",
)  # fmt: skip
_PARTS: dict[str, NamePart] = {
    "nickname": "nickname",
    "usual_first_name": "usual",
    "usual_surname": "usual",
    "surname_prefix": "particle",
    "second_surname": "second surname",
}


class Heading(NamedTuple):
    role: Role
    rank: int  # the lowest is the likeliest for its role
    part: NamePart | None = None


@cache
def _known() -> list[tuple[re.Pattern[str], Heading]]:
    known: list[tuple[re.Pattern[str], Heading]] = []
    for role, names in (_ABOUT_A_PERSON | _OTHERS | {role: (role,) for role in _WITH_ONE_LIST}).items():
        for name in names:
            for language in (code for code, lists in vocabulary.languages().items() if name in lists):
                may_say_whose = role in _ABOUT_A_PERSON and name != "your_name"
                whose = vocabulary.pattern("whose", language) + "? ?" if may_say_whose else ""
                pattern = re.compile(whose + vocabulary.pattern(name, language))
                known.append((pattern, Heading(role, len(known), _PARTS.get(name))))
    return known


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Heading | None:
    """What a column with this heading holds, if the heading is known."""
    readings = _readings(heading) if len(heading) <= 80 else []
    return next(
        (found for words in readings for pattern, found in _known() if pattern.fullmatch(words)), None
    )


def _readings(heading: str) -> list[str]:
    """A heading with and without its brackets. They count in “Name (Parent)”, not in “Name (optional)”."""
    whole, shorter = plain(heading), plain(re.sub("[(（].*[)）]", "", heading))
    is_anothers = vocabulary.mentions("somebody_else", whole) and shorter in (
        "name",
        "first name",
        "last name",
    )
    return [whole] if is_anothers or shorter == whole else [whole, shorter]


def is_about_something_else(heading: str) -> bool:
    """Whether it is like “Parent”, “City” or “User name”, whose cells may look like the players' names."""
    return vocabulary.mentions("somebody_else", heading) or vocabulary.mentions("something_else", heading)


def roles_in(cells: Iterable[str]) -> set[Role]:
    return {found.role for cell in cells if (found := role_of(cell))}
