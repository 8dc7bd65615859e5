"""What e-mail addresses tell of who answered. They are compared, and never kept or shown."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from truehue.game.seating import Guest
from truehue.reading.columns.header import Sheet
from truehue.reading.grid import Row, quoted
from truehue.reading.headings import plain
from truehue.reading.name_cleanup import EMAIL
from truehue.reading.results.played import Play, Played
from truehue.text import listing
from truehue.words import _, ngettext

_TIME = re.compile(r"(?i)(.*\d.*?)[ ,T]+(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]\.? ?m)?.*")
_LOOKED_AT = 1_000  # rows, to find the columns of addresses
_MOST_SPELLINGS = 10


def own_addresses(sheet: Sheet, rows: Sequence[Row], names: Sequence[str]) -> list[str]:
    """Each row's address. It is empty where people share one, as a family or a class on one laptop does."""
    columns = sorted(
        {column for row in rows[:_LOOKED_AT] for column, cell in row.cells.items() if _is_address(cell)}
    )
    if not columns:
        return [""] * len(rows)
    addresses = [
        " ".join(row[column].casefold() for column in columns if _is_address(row[column])) for row in rows
    ]
    users: dict[str, dict[str, None]] = {}
    for address, name in zip(addresses, names, strict=True):
        if address and name:
            users.setdefault(address, {})[name] = None
    shared = {address for address, spellings in users.items() if not _are_one_person(list(spellings))}
    if pairs := [
        quoted(name) for each in users if each in shared and len(users[each]) == 2 for name in users[each]
    ]:
        sheet.grid.note(
            _(
                "These share an address with another name, and were kept as players of their own: {names}. "
                "If two of them are one person, delete the earlier row.",
                names=listing(pairs, 200),
            )
        )
    return ["" if address in shared else address for address in addresses]


def _is_address(cell: str) -> bool:
    return "@" in cell and len(cell) < 255 and bool(EMAIL.fullmatch(cell))


def _are_one_person(names: list[str]) -> bool:
    """“Ana”, “ana l.” and “López, Ana” are. Daniel and Daniela may be siblings."""
    if len(names) > _MOST_SPELLINGS:
        return False
    words = [(plain(name) or name).split() for name in names]
    return all(
        _is_short_for(one, other) or _is_short_for(other, one) for one, other in combinations(words, 2)
    )


def _is_short_for(short: list[str], long: list[str]) -> bool:
    left = list(long)
    for word in sorted(short, key=len, reverse=True):
        fitting = [each for each in left if each == word or (word.isalpha() and each[0] == word)]
        if not fitting:
            return False
        left.remove(min(fitting, key=len))
    return True


def under_one_name(sheet: Sheet, guests: list[Guest], addresses: list[str]) -> list[Guest]:
    """With one card a row, an address keeps its last name, since people rename themselves in a call."""
    last = {address: guest.name for guest, address in zip(guests, addresses, strict=True) if address}
    if not last:
        return guests
    named = [
        Guest(last.get(address, guest.name), guest.group)
        for guest, address in zip(guests, addresses, strict=True)
    ]
    renamed = {
        quoted(new.name): None
        for old, new in zip(guests, named, strict=True)
        if old.name.casefold() != new.name.casefold()
    }
    if renamed:
        sheet.grid.note(
            _(
                "An address came with more than one name, and the last was kept: {names}.",
                names=listing(list(renamed), 200),
            )
        )
    return [new if quoted(new.name) in renamed else old for old, new in zip(guests, named, strict=True)]


def namesakes_addresses(guests: list[Guest], rounds: list[int], addresses: list[str]) -> list[str]:
    """Only the addresses that part namesakes. Two that never meet in a round may be one person's."""
    names = [guest.name.casefold() for guest in guests]
    first: dict[tuple[str, int], str] = {}
    namesakes = set()
    for name, round, address in zip(names, rounds, addresses, strict=True):
        if address and first.setdefault((name, round), address) != address:
            namesakes.add(name)
    return [address if name in namesakes else "" for name, address in zip(names, addresses, strict=True)]


def last_answers(sheet: Sheet, played: Played, addresses: list[str]) -> Played:
    """With one card a row: only the last that an address sent for each round."""
    sent: dict[tuple[int, int, str | int], list[Play]] = {}
    for index, (play, address) in enumerate(zip(played.plays, addresses, strict=True)):
        sent.setdefault((play.round, play.player, address or index), []).append(play)
    kept, names, left_out = [], [], []
    for plays in sent.values():
        answered = [play for play in plays if not play.entry.away] or plays
        last_row = latest([play.row for play in answered])
        last = next(play for play in answered if play.row is last_row)
        kept.append(last)
        if len(plays) > 1:
            names.append(played.guests[last.player].name)
            left_out += [play.row for play in plays if play is not last]
    note_answered_again(sheet, names, left_out)
    return replace(played, plays=kept)


def latest(rows: Sequence[Row]) -> Row:
    """Some exports put the newest first, so a time beats the order of the rows, if it can be read one way."""
    for column in sorted(rows[0].cells) if len(rows) > 1 else ():
        stamps = [found for row in rows if (found := _TIME.fullmatch(row[column][:60]))]
        if len(stamps) < len(rows):
            continue
        days = {stamp[1] for stamp in stamps}
        if len(days) == 1 or all(re.fullmatch(r"\d{4}[-/]\d\d[-/]\d\d", day) for day in days):
            return rows[max(range(len(rows)), key=lambda index: (_moment(stamps[index]), index))]
    return rows[-1]


def _moment(stamp: re.Match[str]) -> tuple[str, int, int, int]:
    day, hour, minute, second, half = stamp.groups("")
    hours = int(hour) % 12 + (12 if half[0] in "pP" else 0) if half else int(hour)
    return day, hours, int(minute), int(second or 0)


def note_answered_again(sheet: Sheet, names: Sequence[str], left_out: Sequence[Row]) -> None:
    if numbers := sorted({row.number for row in left_out}):
        sheet.grid.note(
            ngettext(
                "More than one answer came from the address of {names}. "
                "The last counts, and row {rows} was left out.",
                "More than one answer came from the address of {names}. "
                "The last counts, and rows {rows} were left out.",
                len(numbers),
                names=listing([quoted(name) for name in dict.fromkeys(names)], 200),
                rows=listing([str(number) for number in numbers]),
            )
        )
