"""A results sheet's answers as cards, as guesses and votes or as stars, and the game that they make."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.records import AWAY, Entry, Round
from truehue.game.seating import check_seating, seat
from truehue.reading.colors import ColorNames
from truehue.reading.columns.cells import whole_number
from truehue.reading.columns.header import Sheet, letter
from truehue.reading.columns.people import People
from truehue.reading.grid import quoted
from truehue.reading.no_answers import is_no_answer, means_none
from truehue.reading.results import stars
from truehue.reading.results.answers import Answer, Answers
from truehue.reading.results.rounds import note_empty_rounds
from truehue.rules.true_colors import GUESS_KEYS, GUESSES, Guess, guess_keys, guess_word
from truehue.text import plain
from truehue.words import _, in_every_language

EntryReader = Callable[[Answer], Entry]


def card_reader(sheet: Sheet, colors: ColorNames) -> EntryReader:
    beyond = {column for column in sheet.filled if column > max(sheet.header.cells, default=column)}

    def entry(answer: Answer) -> Entry:
        for column in () if answer.heading else beyond.intersection(answer.row.cells):
            if colors.named(answer.row[column]) is not None:
                raise InputError(
                    _(
                        "{cell} stands in column {column}, which has no heading. "
                        "Write two colors in one cell, like “Red + Blue”.",
                        cell=quoted(answer.row[column]),
                        column=letter(column),
                    )
                )
        cards = colors.cards(answer.text)
        return Entry(cards) if cards else AWAY

    return entry


def guess_reader(sheet: Sheet) -> EntryReader:
    """Make a reader that knows every language's words, and the keys of English and of the spoken one."""
    written: dict[str, Guess] = {
        plain(word): guess for guess in GUESSES for word in in_every_language(partial(guess_word, guess))
    }
    written |= {key.lower(): guess for key, guess in (guess_keys() | dict(GUESS_KEYS)).items()}
    guesses, counts = sheet.column("guess"), sheet.column("votes")

    def entry(answer: Answer) -> Entry:
        guess, count = answer.row[guesses], "" if is_no_answer(answer.row[counts]) else answer.row[counts]
        votes = whole_number(count or "0")
        if votes is None:
            raise InputError(
                _("{cell} cannot be votes. Write a whole number, 0 or more.", cell=quoted(count))
            )
        if meant := written.get(plain(guess)):
            return Entry(guess=meant, votes=votes)
        if guess and (not is_no_answer(guess) or means_none(guess)):
            raise InputError(_("{cell} cannot be a guess. Write most, some or none.", cell=quoted(guess)))
        return Entry(votes=votes) if count else AWAY

    return entry


def star_reader(sheet: Sheet, columns: Sequence[int], read: Answers) -> EntryReader:
    """A round in which no cell is filled in was never reached."""
    reached = {answer.round for answer in read.answers if stars.is_filled_in(answer.row, columns)}
    says_no = stars.says_no(sheet, columns)
    return lambda answer: stars.entry_of(
        answer.row, columns, empty_sits_out=says_no or answer.round not in reached
    )


def as_game(sheet: Sheet, read: Answers, entry: EntryReader, game: Game, double: bool | None = None) -> Game:
    """`game` with these players and rounds. Unless `double` is given, the cards tell it."""
    plays = [(each, found) for each in read.answers if (found := _entry(sheet, each, entry)) is not AWAY]
    if not plays:
        raise sheet.grid.fault(_("Nothing has been played: the results are empty. Fill them in."))
    players = seat(read.guests)
    entries = {number: {player.id: AWAY for player in players} for number in read.prompts}
    for answer, found in plays:
        entries[answer.round][answer.player + 1] = found
    # An empty round was never reached. Only in an export is it one that everybody sat out.
    played = read.prompts.keys() if sheet.grid.is_export else {answer.round for answer, _found in plays}
    note_empty_rounds(sheet, [number for number in read.prompts if number not in played])
    rounds = {number: Round(number, read.prompts[number], entries[number]) for number in sorted(played)}
    double = _is_double(sheet, read, plays, game) if double is None else double
    settings = replace(game.settings, grouping=People(sheet).grouping(), double=double)
    game = replace(game, settings=settings, players=players, all_rounds=rounds)
    with sheet.grid.at():
        check_seating(game)
    return game


def _entry(sheet: Sheet, answer: Answer, entry: EntryReader) -> Entry:
    try:
        return entry(answer)
    except InputError as error:
        fault = _("{fault} If this column is no round, delete it.", fault=error) if answer.heading else error
        raise sheet.grid.fault(str(fault), answer.row, answer.heading) from None


def _is_double(sheet: Sheet, read: Answers, plays: list[tuple[Answer, Entry]], game: Game) -> bool:
    pairs = [(answer, found) for answer, found in plays if len(found.colors) == 2]
    if pairs and len(pairs) <= len(plays) / 2:
        answer, found = pairs[0]
        one, other = (game.palette[card].name for card in found.colors)
        raise sheet.grid.fault(
            _(
                "{name} has two colors in round {round}, {one} and {other}, among single cards. "
                "Keep one, or give everybody two for Double Colors.",
                name=quoted(read.guests[answer.player].name),
                round=answer.round,
                one=one,
                other=other,
            ),
            answer.row,
        )
    return bool(pairs)
