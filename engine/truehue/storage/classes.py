"""A class and its pupils, and the changes that a teacher can make to it. No change moves a seat."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from truehue import limits
from truehue.errors import InputError
from truehue.game.seating import Guest, free_numbers
from truehue.text import as_name, distinct
from truehue.words import _

FORMAT = 1


@dataclass(frozen=True)
class Pupil:
    """A member of a class. `seat` is on their slips and cards; `place` gives their True Colors color."""

    name: str
    seat: int
    goes_by: str = ""
    group: str | None = None
    place: int = 1


@dataclass(frozen=True)
class SchoolClass:
    id: str
    name: str
    pupils: tuple[Pupil, ...] = ()  # by seat
    format: int = FORMAT

    @property
    def guests(self) -> list[Guest]:
        """The pupils as guests for a game, under names that are distinct whoever is absent."""
        called = Counter((pupil.goes_by or pupil.name).casefold() for pupil in self.pupils)
        names = distinct(_name_in_a_game(pupil, called) for pupil in self.pupils)
        return [Guest(name, p.group, p.seat, p.place) for name, p in zip(names, self.pupils, strict=True)]


def _name_in_a_game(pupil: Pupil, called: Counter[str]) -> str:
    """The name that a pupil goes by, with the surname if another goes by it too."""
    name = pupil.goes_by or pupil.name
    return _with_surname(pupil) if called[name.casefold()] > 1 and " " not in name else name


def _with_surname(pupil: Pupil) -> str:
    """The name that a pupil goes by and the surname: “Liz Hart” for Elizabeth Hart."""
    first, _space, surname = pupil.name.partition(" ")
    return f"{pupil.goes_by or first} {surname}".strip()[: limits.NAME_CHARACTERS]


def new_class(name: str, guests: Sequence[Guest]) -> SchoolClass:
    if not guests:
        raise InputError(_("The class has nobody in it. Type or paste the names, or load a list."))
    return with_pupils(renamed(SchoolClass(secrets.token_hex(4), ""), name), guests)


def renamed(school_class: SchoolClass, name: str) -> SchoolClass:
    if not (name := as_name(name)):
        raise InputError(_("The class has no name. Give it one, such as 7B."))
    return replace(school_class, name=name)


def newcomers(school_class: SchoolClass, guests: Iterable[Guest]) -> list[Guest]:
    """The guests who are not in the class yet. This lets a newer list be loaded whole."""
    pupils = school_class.pupils
    known = {name.casefold() for pupil in pupils for name in (pupil.name, _with_surname(pupil))}
    return [guest for guest in guests if guest.name.casefold() not in known]


def with_pupils(school_class: SchoolClass, guests: Sequence[Guest]) -> SchoolClass:
    """Add pupils, each in the first free seat, so that a leaver's cards go to the next who comes."""
    pupils = list(school_class.pupils)
    limits.check_players(len(pupils) + len(guests))
    free = free_numbers({pupil.seat for pupil in pupils})
    for guest in guests:
        pupils.append(_at_table(Pupil(as_name(guest.name), next(free)), guest.group or "", pupils))
    return _sorted_by_seat(school_class, pupils)


def without(school_class: SchoolClass, seats: Collection[int]) -> SchoolClass:
    return _sorted_by_seat(school_class, (pupil for pupil in school_class.pupils if pupil.seat not in seats))


def corrected(
    school_class: SchoolClass, seat: int, field: Literal["name", "goes_by", "group"], text: str
) -> SchoolClass:
    """Change one field of the pupil in this seat."""
    others = [pupil for pupil in school_class.pupils if pupil.seat != seat]
    pupil = next((pupil for pupil in school_class.pupils if pupil.seat == seat), None)
    if pupil is None:
        raise InputError(_("Seat {seat} is no longer in this class.", seat=seat))
    text = as_name(text)
    match field:
        case "name" if not text:
            raise InputError(_("Seat {seat} needs a name, so it keeps {name}.", seat=seat, name=pupil.name))
        case "name":
            pupil = replace(pupil, name=text)
        case "goes_by":
            pupil = replace(pupil, goes_by=text)
        case "group":
            pupil = _at_table(pupil, text, others)
    return _sorted_by_seat(school_class, [*others, pupil])


def _at_table(pupil: Pupil, group: str, others: Sequence[Pupil]) -> Pupil:
    """Put a pupil in the first free place of a table, whose name is matched in any case."""
    group = as_name(group)
    table = [other for other in others if (other.group or "").casefold() == group.casefold()]
    place = next(free_numbers({other.place for other in table}))
    return replace(pupil, group=table[0].group if table else group or None, place=place)


def _sorted_by_seat(school_class: SchoolClass, pupils: Iterable[Pupil]) -> SchoolClass:
    return replace(school_class, pupils=tuple(sorted(pupils, key=lambda pupil: pupil.seat)))
