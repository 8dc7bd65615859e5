"""Results with one card, or one guess and count, a row."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from truehue import limits
from truehue.errors import InputError
from truehue.game.records import AWAY, Entry
from truehue.game.seating import Guest
from truehue.reading.columns.header import Sheet, letter
from truehue.reading.columns.people import People, check_room
from truehue.reading.grid import Row, quoted
from truehue.reading.headings import plain
from truehue.reading.results.answers import ColorNames, joined, whole_number
from truehue.reading.results.emails import last_answers, namesakes_addresses, own_addresses, under_one_name
from truehue.reading.results.no_answers import is_no_answer, means_none
from truehue.reading.results.played import Play, Played
from truehue.rules.true_colors import GUESS_KEYS, GUESSES, Guess, guess_keys, guess_word
from truehue.text import as_prompt, listing
from truehue.words import _, ngettext


def _guesses() -> dict[str, Guess]:
    """The English words and keys, and those of the language that is spoken."""
    written = {word: guess for guess in GUESSES for word in (plain(guess_word(guess)), guess)}
    return written | {key.lower(): guess for key, guess in (guess_keys() | dict(GUESS_KEYS)).items()}


def read_cards(sheet: Sheet, columns: Sequence[int], colors: ColorNames) -> Played:
    unheaded = sheet.filled - sheet.header.cells.keys()

    def entry(row: Row) -> Entry:
        for column in unheaded.intersection(row.cells):
            if column > max(sheet.header.cells) and colors.named(row[column]) is not None:
                raise InputError(
                    _(
                        "{cell} stands in column {column}, which has no heading. "
                        "Write two colors in one cell, like “Red + Blue”.",
                        cell=quoted(row[column]),
                        column=letter(column),
                    )
                )
        cards = colors.cards(joined(filter(None, (row[column] for column in columns))))
        return Entry(cards) if cards else AWAY

    played = _read(sheet, entry)
    return replace(played, plays=_paired(sheet, played))


def read_guesses(sheet: Sheet) -> Played:
    written_as = _guesses()
    guesses, counts = sheet.column("guess"), sheet.column("votes")

    def entry(row: Row) -> Entry:
        guess, count = row[guesses], "" if is_no_answer(row[counts]) else row[counts]
        votes = whole_number(count or "0")
        if votes is None:
            raise InputError(
                _("{cell} cannot be votes. Write a whole number, 0 or more.", cell=quoted(row[counts]))
            )
        if meant := written_as.get(plain(guess)):
            return Entry(guess=meant, votes=votes)
        if guess and (not is_no_answer(guess) or means_none(guess)):
            raise InputError(_("{cell} cannot be a guess. Write most, some or none.", cell=quoted(guess)))
        return Entry(votes=votes) if count else AWAY

    played = _read(sheet, entry)
    for plays in _by_turn(played):
        if len(plays) > 1:
            raise _repeated(sheet, played, plays)
    return played


def _read(sheet: Sheet, entry: Callable[[Row], Entry]) -> Played:
    people = People(sheet)
    rows: list[Row] = []
    entries: list[Entry] = []
    named: list[Guest] = []
    names: set[str] = set()
    empty: list[str] = []
    for row in sheet.rows:
        if row.cells == sheet.header.cells:  # sheets that were pasted together repeat their header
            continue
        with sheet.grid.at(row):
            found = entry(row)
        if found == AWAY and not people.name(row):
            empty.append(str(row.number))
            continue
        guest = people.guest(row)
        rows.append(row)
        entries.append(found)
        named.append(guest)
        names.add(guest.name.casefold())
        check_room(sheet.grid, row, len(names))
    if empty:
        sheet.grid.note(
            ngettext(
                "Row {rows} has no player and nothing played, and was left out.",
                "Rows {rows} have no player and nothing played, and were left out.",
                len(empty),
                rows=listing(empty),
            )
        )
    prompts, rounds = read_rounds(sheet, rows)
    addresses = own_addresses(sheet, rows, [guest.name for guest in named])
    named = under_one_name(sheet, named, addresses)
    guests, players = _players(sheet, people, rows, named, namesakes_addresses(named, rounds, addresses))
    played = Played(guests, prompts, list(map(Play, rows, players, rounds, entries)))
    _check_spellings(sheet, played)
    if not any(addresses) or _is_in_pairs(played):
        return played
    # Without a column for the round, rows that most players repeat are rounds, not second thoughts.
    is_clear = sheet.columns("round", "prompt") or len(rows) < 1.5 * len(guests)
    return last_answers(sheet, played, addresses) if is_clear else played


def _check_spellings(sheet: Sheet, played: Played) -> None:
    """Zoe and Zoë, who never meet in a round, are more likely one player than two."""
    plays: dict[int, list[Play]] = {}
    for play in played.plays:
        plays.setdefault(play.player, []).append(play)
    first: dict[tuple[str, str | None], list[Play]] = {}
    for player, guest in enumerate(played.guests):
        own = plays[player]
        other = first.setdefault((plain(guest.name) or guest.name, guest.group), own)
        is_spelled_alike = played.guests[other[0].player].name.casefold() == guest.name.casefold()
        if not is_spelled_alike and {play.round for play in own}.isdisjoint(play.round for play in other):
            raise sheet.grid.fault(
                _(
                    "{one} in row {one_row} and {other} in row {other_row} may be one player. "
                    "Spell them the same, or make the names more different.",
                    one=_name(played, other),
                    one_row=other[0].row.number,
                    other=_name(played, own),
                    other_row=own[0].row.number,
                )
            )


def _players(
    sheet: Sheet, people: People, rows: list[Row], named: list[Guest], addresses: list[str]
) -> tuple[list[Guest], list[int]]:
    """Everybody, and whose each row is. Saying somebody's table or team once is enough."""
    groups: dict[str, dict[str, str]] = {}  # for each name, its groups as they were first written
    for guest in named:
        if guest.group:
            own = groups.setdefault(guest.name.casefold(), {})
            own.setdefault(guest.group.casefold(), guest.group)
    guests: list[Guest] = []
    positions: dict[tuple[str, str, str], int] = {}
    players = []
    for row, guest, address in zip(rows, named, addresses, strict=True):
        name = guest.name.casefold()
        if people.groups and not guest.group:
            if len(groups.get(name, ())) != 1:
                heading = quoted(sheet.header[people.groups[0]])
                raise sheet.grid.fault(
                    _(
                        "{name} has nothing under {heading}. Fill it in.",
                        name=quoted(guest.name),
                        heading=heading,
                    ),
                    row,
                )
            guest = Guest(guest.name, next(iter(groups[name].values())))
        who = (name, (guest.group or "").casefold(), address)
        if who not in positions:
            positions[who] = len(guests)
            guests.append(guest)
        players.append(positions[who])
    return guests, players


def read_rounds(sheet: Sheet, rows: list[Row]) -> tuple[dict[int, str | None], list[int]]:
    """Each round's subject or question, and which round each row is in."""
    numbers, subjects = sheet.column("round"), sheet.column("prompt")
    number_in = cache(lambda cell: whole_number(re.sub("(?i)^round ?", "", cell)))
    if subjects is None and not any(re.match(r"(?i)(round)?\W*\d", row[numbers]) for row in rows):
        numbers, subjects = None, numbers  # the column headed “round” holds the subjects
    first: dict[int, Row] = {}
    order: dict[str, int] = {}
    rounds = []
    for row in rows:
        subject = row[subjects].casefold()
        if numbers is not None:
            number = number_in(row[numbers])
        elif subject or subjects is None:
            number = order.setdefault(subject, len(order) + 1)
        else:
            number = None
        if not number:
            raise sheet.grid.fault(_no_round(row[numbers]), row)
        if number not in first or not first[number][subjects]:
            first[number] = row
        elif subject and subject != first[number][subjects].casefold():
            raise sheet.grid.fault(
                _(
                    "Round {round} is about {here} here, but {above} in row {row}. "
                    "Give each round one subject or question.",
                    round=number,
                    here=quoted(row[subjects]),
                    above=quoted(first[number][subjects]),
                    row=first[number].number,
                ),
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


def _no_round(cell: str) -> str:
    if cell:
        return _("{cell} cannot be a round. Write a whole number, 1 or more.", cell=quoted(cell))
    return _("The round is missing. Fill it in, in every row.")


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
    if len(odd) >= len(laid) / 2 or not sheet.columns("round", "prompt"):
        raise _repeated(sheet, played, repeated[0])
    if odd:
        raise sheet.grid.fault(
            ngettext(
                "Most players have two rows of different colors a round, as in Double Colors, but {name} in "
                "row {rows} does not. Correct that, or write pairs in one cell, like “Red + Blue”.",
                "Most players have two rows of different colors a round, as in Double Colors, but {name} in "
                "rows {rows} does not. Correct that, or write pairs in one cell, like “Red + Blue”.",
                len(odd[0]),
                name=_name(played, odd[0]),
                rows=_row_numbers(odd[0]),
            )
        )
    return [_as_one(*plays) if _is_pair(plays) else plays[0] for plays in turns]


def _is_in_pairs(played: Played) -> bool:
    laid = [plays for plays in _by_turn(played) if any(play.entry.colors for play in plays)]
    return sum(map(_is_pair, laid)) > len(laid) / 2


def _is_pair(plays: list[Play]) -> bool:
    return [len(play.entry.colors) for play in plays] == [1, 1] and plays[0].entry != plays[1].entry


def _as_one(first: Play, second: Play) -> Play:
    return first._replace(entry=Entry(first.entry.colors + second.entry.colors))


def _name(played: Played, plays: list[Play]) -> str:
    return quoted(played.guests[plays[0].player].name)


def _row_numbers(plays: list[Play]) -> str:
    return listing([str(play.row.number) for play in plays], 30)


def _repeated(sheet: Sheet, played: Played, plays: list[Play]) -> InputError:
    name, rows = _name(played, plays), _row_numbers(plays)
    if not sheet.columns("round", "prompt"):
        return sheet.grid.fault(
            _(
                "There is {name} in rows {rows}, and nothing says which round a row is in. "
                "Add a column headed “round”.",
                name=name,
                rows=rows,
            )
        )
    return sheet.grid.fault(
        _(
            "Round {round} has {name} in rows {rows}. Delete the repeat, or give namesakes different names.",
            round=plays[0].round,
            name=name,
            rows=rows,
        )
    )
