"""Who sent each row of results, and which rows a later one replaces. Addresses are never kept or shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from truehue.game.seating import Guest
from truehue.reading.columns.header import Sheet
from truehue.reading.columns.people import People
from truehue.reading.grid import Row, quoted
from truehue.reading.name_cleanup import EMAIL
from truehue.reading.names import Likeness, likeness, same_name, spelling
from truehue.text import listing
from truehue.words import _, ngettext

_TIME = re.compile(r"(?i)(.*\d.*?)[ ,T]+(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]\.? ?m)?.*")
_MOST_SPELLINGS = 10


@dataclass(frozen=True, slots=True)
class Response:
    """A row of results. Its `round` is 0 if it has a column for each."""

    row: Row
    guest: Guest
    is_answered: bool
    round: int = 0
    address: str = ""


def with_addresses(sheet: Sheet, responses: list[Response]) -> list[Response]:
    """Give each response its e-mail address, unless several people share it, as a family does."""
    addresses = [" ".join(filter(_is_address, each.row.cells.values())).casefold() for each in responses]
    users: dict[str, dict[str, None]] = {}
    for address, each in zip(addresses, responses, strict=True):
        if address:
            users.setdefault(address, {})[each.guest.name] = None
    shared = {address: names for address, names in users.items() if not _are_one_person(list(names))}
    if pairs := [quoted(name) for names in shared.values() if len(names) == 2 for name in names]:
        sheet.grid.note(
            _(
                "These share an address with another name, and were kept as players of their own: {names}. "
                "If two of them are one person, delete the earlier row.",
                names=listing(pairs, 200),
            )
        )
    return [
        replace(each, address=address) if address and address not in shared else each
        for each, address in zip(responses, addresses, strict=True)
    ]


def _is_address(cell: str) -> bool:
    return "@" in cell and len(cell) < 255 and bool(EMAIL.fullmatch(cell))


def _are_one_person(names: list[str]) -> bool:
    pairs = combinations(names, 2)
    return len(names) <= _MOST_SPELLINGS and all(likeness(*pair) >= Likeness.PART for pair in pairs)


def latest_only(sheet: Sheet, responses: list[Response]) -> list[Response]:
    """Keep an address's last answer to a round, in its first's place. An empty one takes nothing back."""
    sent: dict[tuple[int, str | int], list[Response]] = {}
    for index, each in enumerate(responses):
        sent.setdefault((each.round, each.address or index), []).append(each)
    kept, names, left_out = [], dict[str, None](), set()
    for own in sent.values():
        answered = [each for each in own if each.is_answered] or own
        last = answered[in_time_order([each.row for each in answered])[-1]]
        kept.append(last)
        if len(own) > 1:
            names[quoted(last.guest.name)] = None
            left_out |= {each.row.number for each in own if each is not last}
    if left_out:
        sheet.grid.note(
            ngettext(
                "More than one answer came from the address of {names}. "
                "The last counts, and row {rows} was left out.",
                "More than one answer came from the address of {names}. "
                "The last counts, and rows {rows} were left out.",
                len(left_out),
                names=listing(list(names), 200),
                rows=listing([str(number) for number in sorted(left_out)]),
            )
        )
    return kept


def in_time_order(rows: Sequence[Row]) -> list[int]:
    """The rows' positions, sorted by their times if those can be read only one way."""
    for column in sorted(rows[0].cells) if len(rows) > 1 else ():
        stamps = [found for row in rows if (found := _TIME.fullmatch(row[column][:60]))]
        days = {stamp[1] for stamp in stamps}
        is_clear = len(days) == 1 or all(re.fullmatch(r"\d{4}[-/]\d\d[-/]\d\d", day) for day in days)
        if len(stamps) == len(rows) and is_clear:
            return sorted(range(len(rows)), key=list(map(_moment, stamps)).__getitem__)
    return list(range(len(rows)))


def _moment(stamp: re.Match[str]) -> tuple[str, int, int, int]:
    day, hour, minute, second, half = stamp.groups("")
    hours = int(hour) % 12 + (12 if half[0] in "pP" else 0) if half else int(hour)
    return day, hours, int(minute), int(second or 0)


def as_players(sheet: Sheet, responses: list[Response]) -> tuple[list[Guest], list[int]]:
    """Everybody, and whose each response is, where a player has a row for each round."""
    named = _with_groups(sheet, _under_last_names(responses))
    # Only addresses that meet in a round part namesakes. Two that never do may be one person's.
    first: dict[tuple[str, int], str] = {}
    namesakes = set()
    for each in named:
        name = same_name(each.guest.name)
        if each.address and first.setdefault((name, each.round), each.address) != each.address:
            namesakes.add(name)
    own_rows: dict[tuple[str, str, str], list[Response]] = {}
    whose = []
    for each in named:
        name = same_name(each.guest.name)
        whose.append((name, same_name(each.guest.group or ""), each.address if name in namesakes else ""))
        own_rows.setdefault(whose[-1], []).append(each)
    _check_spellings(sheet, list(own_rows.values()))
    positions = {who: position for position, who in enumerate(own_rows)}
    return [own[0].guest for own in own_rows.values()], [positions[who] for who in whose]


def _new_names(responses: list[Response]) -> dict[str, str]:
    """The last name of each address that has had another, since people rename themselves in a call."""
    last = {each.address: each.guest.name for each in responses if each.address}
    renamed = (each for each in responses if each.address)
    return {
        e.address: last[e.address] for e in renamed if same_name(e.guest.name) != same_name(last[e.address])
    }


def _under_last_names(responses: list[Response]) -> list[Response]:
    names = _new_names(responses)
    return [
        replace(each, guest=replace(each.guest, name=names[each.address])) if each.address in names else each
        for each in responses
    ]


def note_renamed(sheet: Sheet, responses: list[Response]) -> None:
    if names := [quoted(name) for name in _new_names(responses).values()]:
        sentence = _(
            "An address came with more than one name, and the last was kept: {names}.",
            names=listing(names, 200),
        )
        sheet.grid.note(sentence)


def _with_groups(sheet: Sheet, responses: list[Response]) -> list[Response]:
    """Fill in each response's table or team. Saying it once for a player is enough."""
    if not (columns := People(sheet).groups):
        return responses
    groups: dict[str, dict[str, str]] = {}  # for each name, its groups as they were first written
    for guest in (each.guest for each in responses):
        if guest.group:
            groups.setdefault(same_name(guest.name), {}).setdefault(same_name(guest.group), guest.group)

    def filled_in(each: Response) -> Response:
        own = list(groups.get(same_name(each.guest.name), {}).values())
        if len(own) != 1:
            name, heading = quoted(each.guest.name), quoted(sheet.header[columns[0]])
            fault = _("{name} has nothing under {heading}. Fill it in.", name=name, heading=heading)
            raise sheet.grid.fault(fault, each.row)
        return replace(each, guest=Guest(each.guest.name, own[0]))

    return [each if each.guest.group else filled_in(each) for each in responses]


def _check_spellings(sheet: Sheet, players: list[list[Response]]) -> None:
    """Refuse Zoe and Zoë if they never meet in a round, since they are more likely one player than two."""
    first: dict[tuple[str, str | None], list[Response]] = {}
    for own in players:
        guest = own[0].guest
        other = first.setdefault((spelling(guest.name), guest.group), own)
        never_meet = {each.round for each in own}.isdisjoint(each.round for each in other)
        if never_meet and likeness(guest.name, other[0].guest.name) < Likeness.SAME:
            raise sheet.grid.fault(
                _(
                    "{one} in row {one_row} and {other} in row {other_row} may be one player. "
                    "Spell them the same, or make the names more different.",
                    one=quoted(other[0].guest.name),
                    one_row=other[0].row.number,
                    other=quoted(guest.name),
                    other_row=own[0].row.number,
                )
            )
