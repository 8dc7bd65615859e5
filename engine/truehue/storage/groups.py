"""A group that plays with names, and the changes that can be made to it. No change moves a seat."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AliasChoices, Field

from truehue import limits
from truehue.errors import InputError
from truehue.game.seating import Guest, free_numbers
from truehue.text import as_name, distinct
from truehue.words import _

FORMAT = 2


@dataclass(frozen=True)
class Member:
    """`seat` is on their slips and cards. `group` is their table, and `place` their position at it."""

    name: str
    seat: int
    goes_by: str = ""
    group: str | None = None
    place: int = 1
    id: str = ""  # it outlasts a new name, and is never given again
    earlier_names: tuple[str, ...] = ()  # under which they are in the games that have no ids


# Format 1 called them pupils.
_Members = Annotated[tuple[Member, ...], Field(validation_alias=AliasChoices("members", "pupils"))]


@dataclass(frozen=True)
class Group:
    """A class, a family or a company's afternoon. Its games name it by its `id`."""

    id: str
    name: str
    members: _Members = ()  # by seat
    season_from: datetime | None = None  # games that began earlier are not in its league
    format: int = FORMAT

    @property
    def guests(self) -> list[Guest]:
        """The members as guests for a game, under names that are distinct whoever is absent."""
        called = Counter((member.goes_by or member.name).casefold() for member in self.members)
        names = distinct(_name_in_a_game(member, called) for member in self.members)
        return [
            Guest(name, m.group, m.seat, m.place, m.id) for name, m in zip(names, self.members, strict=True)
        ]

    @property
    def tables(self) -> list[str]:
        return list(dict.fromkeys(member.group for member in self.members if member.group))

    @property
    def spellings(self) -> dict[str, str]:
        """Each name that a member has or had, in lower case, with their id. Today's names prevail."""
        earlier = {name.casefold(): member.id for member in self.members for name in member.earlier_names}
        return earlier | {name: guests[0].member for name, guests in self._by_name().items()}

    def find(self, names: Iterable[str]) -> list[Guest | None]:
        """Who each of these names is, if anybody. Of two namesakes, the second is the second member."""
        by_name = self._by_name()
        candidates = [by_name.get(name.casefold(), []) for name in names]
        found: dict[int, Guest | None] = {}
        taken: set[Guest | None] = set()
        # A name that fits only one member chooses first, so that no other name takes that member away.
        for index, fitting in sorted(enumerate(candidates), key=lambda each: len(each[1])):
            found[index] = next((each for each in fitting if each not in taken), None)
            taken.add(found[index])
        return [found[index] for index in range(len(candidates))]

    def _by_name(self) -> dict[str, list[Guest]]:
        """Whom each name in lower case may mean. Whoever plays under it is first."""
        guests = self.guests
        by_name = {guest.name.casefold(): [guest] for guest in guests}
        for guest, member in zip(guests, self.members, strict=True):
            for name in {member.name.casefold(), _with_surname(member).casefold()} - {guest.name.casefold()}:
                by_name.setdefault(name, []).append(guest)
        return by_name


def _name_in_a_game(member: Member, called: Counter[str]) -> str:
    """The name that a member goes by, with the surname if another goes by it too."""
    name = member.goes_by or member.name
    return _with_surname(member) if called[name.casefold()] > 1 and " " not in name else name


def _with_surname(member: Member) -> str:
    """The name that a member goes by and the surname: “Liz Hart” for Elizabeth Hart."""
    first, _space, surname = member.name.partition(" ")
    return f"{member.goes_by or first} {surname}".strip()[: limits.NAME_CHARACTERS]


def new_group(name: str, guests: Sequence[Guest]) -> Group:
    return with_members(renamed(Group(secrets.token_hex(4), ""), name), guests)


def renamed(group: Group, name: str) -> Group:
    if not (name := as_name(name)):
        raise InputError(_("The group has no name. Give it one, such as 7B."))
    return replace(group, name=name)


def with_these_names(groups: Iterable[Group], names: Sequence[str]) -> Group | None:
    """The group that most of these names belong to, if they are also at least half of its members."""
    known = {group: sum(map(bool, group.find(names))) for group in groups}
    fitting = (
        g for g, count in known.items() if 3 * count >= 2 * len(names) > 0 and 2 * count >= len(g.members)
    )
    return max(fitting, key=lambda group: (known[group], -len(group.members)), default=None)


def newcomers(group: Group, guests: Sequence[Guest]) -> list[Guest]:
    """The guests who are not in the group yet. This lets a newer list be loaded whole."""
    found = group.find(guest.name for guest in guests)
    return [guest for guest, member in zip(guests, found, strict=True) if member is None]


def with_members(group: Group, guests: Sequence[Guest]) -> Group:
    """Add members, each in the first free seat, so that a leaver's cards go to the next who comes."""
    members = list(group.members)
    limits.check_players(len(members) + len(guests))
    free = free_numbers({member.seat for member in members})
    for guest in guests:
        member = Member(as_name(guest.name), next(free), id=secrets.token_hex(4))
        members.append(_at_table(member, guest.group or "", members))
    return _sorted_by_seat(group, members)


def without(group: Group, seats: Collection[int]) -> Group:
    return _sorted_by_seat(group, (member for member in group.members if member.seat not in seats))


def corrected(group: Group, seat: int, field: Literal["name", "goes_by", "group"], text: str) -> Group:
    """Change one field of the member in this seat."""
    others = [member for member in group.members if member.seat != seat]
    member = next((member for member in group.members if member.seat == seat), None)
    if member is None:
        raise InputError(_("Seat {seat} is no longer in this group.", seat=seat))
    text = as_name(text)
    if field != "group":
        played_as = group.guests[group.members.index(member)].name
        member = replace(member, earlier_names=tuple(dict.fromkeys((*member.earlier_names, played_as))))
    match field:
        case "name" if not text:
            raise InputError(_("Seat {seat} needs a name, so it keeps {name}.", seat=seat, name=member.name))
        case "name":
            member = replace(member, name=text)
        case "goes_by":
            member = replace(member, goes_by=text)
        case "group":
            member = _at_table(member, text, others)
    return _sorted_by_seat(group, [*others, member])


def seated_as(group: Group, guests: Iterable[Guest]) -> Group:
    """Put the members in these guests' seats at their tables, in order.

    Every other member stays at their table if it is still there, or else joins the smallest.
    """
    waiting, seated = {member.seat: member for member in group.members}, list[Member]()
    for guest in guests:
        if guest.group and guest.seat in waiting:
            seated.append(_at_table(waiting.pop(guest.seat), guest.group, seated))
    sizes = Counter(member.group or "" for member in seated)
    for member in waiting.values() if sizes else ():
        table = member.group if member.group and member.group in sizes else min(sizes, key=sizes.__getitem__)
        seated.append(_at_table(member, table, seated))
        sizes[table] += 1
    return _sorted_by_seat(group, seated) if sizes else group


def _at_table(member: Member, table: str, others: Sequence[Member]) -> Member:
    """Put a member in the first free place of a table, whose name is matched in any case."""
    table = as_name(table)
    there = [other for other in others if (other.group or "").casefold() == table.casefold()]
    place = next(free_numbers({other.place for other in there}))
    return replace(member, group=there[0].group if there else table or None, place=place)


def _sorted_by_seat(group: Group, members: Iterable[Member]) -> Group:
    return replace(group, members=tuple(sorted(members, key=lambda member: member.seat)))
