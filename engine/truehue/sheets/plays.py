"""Results with one card, or one guess and count, a row."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import AWAY, Entry
from truehue.game.seating import Guest
from truehue.rules.true_colors import GUESS_KEYS, GUESSES
from truehue.sheets.answers import Colors, joined, one_of, whole_number
from truehue.sheets.columns import Sheet, letter
from truehue.sheets.grid import Row, quoted
from truehue.sheets.headings import plain
from truehue.sheets.people import People, check_room
from truehue.sheets.played import Play, Played
from truehue.text import as_prompt, listing

_GUESSES = {guess: guess for guess in GUESSES} | {key.lower(): guess for key, guess in GUESS_KEYS.items()}


def read_cards(sheet: Sheet, columns: Sequence[int], colors: Colors) -> Played:
    unheaded = sheet.filled - sheet.header.cells.keys()

    def entry(row: Row) -> Entry:
        for column in unheaded.intersection(row.cells):
            if column > max(sheet.header.cells) and colors.named(row[column]) is not None:
                raise InputError(
                    f"{quoted(row[column])} stands in column {letter(column)}, which has no heading. "
                    "Write two colors in one cell, like “Red + Blue”."
                )
        cards = colors.cards(joined(filter(None, (row[column] for column in columns))))
        return Entry(cards) if cards else AWAY

    played = _read(sheet, entry)
    return Played(played.guests, played.prompts, _paired(sheet, played))


def read_guesses(sheet: Sheet) -> Played:
    guesses, counts = sheet.column("guess"), sheet.column("votes")

    def entry(row: Row) -> Entry:
        guess, votes = row[guesses], whole_number(row[counts] or "0")
        if votes is None:
            raise InputError(f"{quoted(row[counts])} cannot be votes. Write a whole number, 0 or more.")
        if not guess:
            return Entry(votes=votes) if row[counts] else AWAY
        return Entry(guess=one_of(_GUESSES, guess, "a guess", "most, some or none"), votes=votes)

    played = _read(sheet, entry)
    for plays in _by_turn(played):
        if len(plays) > 1:
            raise _repeated(sheet, played, plays)
    return played


def _read(sheet: Sheet, entry: Callable[[Row], Entry]) -> Played:
    people = People(sheet)
    rows, named, entries, names = [], [], [], set()
    unread = []
    for row in sheet.rows:
        if row.cells != sheet.header.cells:  # sheets that were pasted together repeat their header
            with sheet.grid.at(row):
                found = entry(row)
            if found != AWAY or people.name(row):
                rows.append(row)
                entries.append(found)
                named.append(people.guest(row))
                names.add(named[-1].name.casefold())
                check_room(sheet.grid, row, len(names))
            else:
                unread.append(str(row.number))
    if len(unread) == 1:
        sheet.grid.note(f"Row {unread[0]} has no player and nothing played, and was left out.")
    elif unread:
        sheet.grid.note(f"Rows {listing(unread)} have no player and nothing played, and were left out.")
    guests, players = _players(sheet, people, rows, named)
    prompts, rounds = _rounds(sheet, rows)
    played = Played(guests, prompts, list(map(Play, rows, players, rounds, entries)))
    _check_spellings(sheet, played)
    return played


def _check_spellings(sheet: Sheet, played: Played) -> None:
    """Zoe and Zoë, who never meet in a round, are more likely one player than two."""
    plays: dict[int, list[Play]] = {}
    for play in played.plays:
        plays.setdefault(play.player, []).append(play)
    first: dict[tuple[str, str | None], list[Play]] = {}
    for player, guest in enumerate(played.guests):
        own = plays[player]
        other = first.setdefault((plain(guest.name) or guest.name, guest.group), own)
        if {play.round for play in own}.isdisjoint(play.round for play in other):
            raise sheet.grid.fault(
                f"{_whose(played, other[:1])} and {_whose(played, own[:1])} may be one player. "
                "Spell them the same, or make the names more different."
            )


def _players(
    sheet: Sheet, people: People, rows: list[Row], named: list[Guest]
) -> tuple[list[Guest], list[int]]:
    """Everybody, and whose each row is. Saying somebody's table or team once is enough."""
    groups: dict[str, dict[str, str]] = {}
    for guest in named:
        if guest.group:
            groups.setdefault(guest.name.casefold(), {}).setdefault(guest.group.casefold(), guest.group)
    found: dict[tuple[str, str], tuple[int, Guest]] = {}
    players = []
    for row, guest in zip(rows, named, strict=True):
        name = guest.name.casefold()
        if people.groups and not guest.group:
            if len(groups.get(name, ())) != 1:
                heading = quoted(sheet.header[people.groups[0]])
                raise sheet.grid.fault(f"{quoted(guest.name)} has nothing under {heading}. Fill it in.", row)
            guest = Guest(guest.name, *groups[name].values())
        players.append(found.setdefault((name, (guest.group or "").casefold()), (len(found), guest))[0])
    return [guest for _, guest in found.values()], players


def _rounds(sheet: Sheet, rows: list[Row]) -> tuple[dict[int, str | None], list[int]]:
    """Each round's subject or question, and which round each row is in."""
    numbers, subjects = sheet.column("round"), sheet.column("prompt")
    number_in = cache(lambda cell: whole_number(re.sub("(?i)^round ?", "", cell)))
    if subjects is None and not any(re.match(r"(?i)(round)?\W*\d", row[numbers]) for row in rows):
        numbers, subjects = None, numbers
    first: dict[int, Row] = {}
    order: dict[str, int] = {}
    rounds = []
    for row in rows:
        subject = row[subjects].casefold()
        if numbers is not None:
            number = number_in(row[numbers])
        else:
            number = order.setdefault(subject, len(order) + 1) if subject or subjects is None else None
        if not number:
            cell = row[numbers]
            fault = f"{quoted(cell)} cannot be a round. Write a whole number, 1 or more."
            raise sheet.grid.fault(fault if cell else "The round is missing. Fill it in, in every row.", row)
        if number not in first or not first[number][subjects]:
            first[number] = row
        elif subject and subject != first[number][subjects].casefold():
            raise sheet.grid.fault(
                f"Round {number} is about {quoted(row[subjects])} here, but "
                f"{quoted(first[number][subjects])} in row {first[number].number}. "
                "Give each round one subject or question.",
                row,
            )
        rounds.append(number)
    with sheet.grid.at():
        limits.check_rounds(len(first))
    prompts = {}
    for number, row in sorted(first.items()):
        with sheet.grid.at(row):
            prompts[number] = as_prompt(row[subjects]) or None
    return prompts, rounds


def _by_turn(played: Played) -> list[list[Play]]:
    """The rows of each player in each round."""
    turns: dict[tuple[int, int], list[Play]] = {}
    for play in played.plays:
        turns.setdefault((play.round, play.player), []).append(play)
    return list(turns.values())


def _paired(sheet: Sheet, played: Played) -> list[Play]:
    """One play a player and round. Two rows are Double Colors only if everybody always has two."""
    turns = _by_turn(played)
    if not (repeated := [plays for plays in turns if len(plays) > 1]):
        return played.plays
    laid = [plays for plays in turns if any(play.entry.colors for play in plays)]
    odd = [plays for plays in laid if not _is_pair(plays)]
    if 2 * len(odd) >= len(laid) or not sheet.columns("round", "prompt"):
        raise _repeated(sheet, played, repeated[0])
    if odd:
        raise sheet.grid.fault(
            f"Most players have two rows of different colors a round, as in Double Colors, but "
            f"{_whose(played, odd[0])} does not. Correct that, or write pairs in one cell, like “Red + Blue”."
        )
    return [
        plays[0]._replace(entry=Entry(plays[0].entry.colors + plays[1].entry.colors))
        if _is_pair(plays)
        else plays[0]
        for plays in turns
    ]


def _is_pair(plays: list[Play]) -> bool:
    return [len(play.entry.colors) for play in plays] == [1, 1] and plays[0].entry != plays[1].entry


def _whose(played: Played, plays: list[Play]) -> str:
    rows = listing([str(play.row.number) for play in plays], 30)
    return f"{quoted(played.guests[plays[0].player].name)} in row{'s' * (len(plays) > 1)} {rows}"


def _repeated(sheet: Sheet, played: Played, plays: list[Play]) -> InputError:
    if not sheet.columns("round", "prompt"):
        return sheet.grid.fault(
            f"There is {_whose(played, plays)}, and nothing says which round a row is in. "
            "Add a column headed “round”."
        )
    return sheet.grid.fault(
        f"Round {plays[0].round} has {_whose(played, plays)}. "
        "Delete the repeat, or give namesakes different names."
    )
