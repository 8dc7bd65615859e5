"""What a results sheet says was played, whatever its layout, and the game that this makes."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from truehue.game.model import Game
from truehue.game.records import AWAY, Entry, Round
from truehue.game.seating import Guest, check_seating, seat
from truehue.reading.columns.header import Sheet
from truehue.reading.columns.people import People, kept_apart
from truehue.reading.grid import Row, quoted
from truehue.text import listing
from truehue.words import _, ngettext


class Play(NamedTuple):
    row: Row
    player: int  # a position in the guests
    round: int
    entry: Entry


@dataclass(frozen=True)
class Played:
    guests: list[Guest]
    prompts: dict[int, str | None]  # of every round, by its number
    plays: list[Play]


def as_game(sheet: Sheet, played: Played, game: Game, double: bool | None = None) -> Game:
    """`game` with these players and rounds. Unless `double` is given, the cards tell it."""
    if all(play.entry.away for play in played.plays):
        raise sheet.grid.fault(_("Nothing has been played: the results are empty. Fill them in."))
    players = seat(kept_apart(sheet.grid, played.guests))
    entries = {number: {player.id: AWAY for player in players} for number in played.prompts}
    for play in played.plays:
        entries[play.round][play.player + 1] = play.entry
    rounds = {n: Round(n, played.prompts[n], entries[n]) for n in _rounds_played(sheet, played)}
    double = _is_double(sheet, played, game) if double is None else double
    settings = replace(game.settings, grouping=People(sheet).grouping(), double=double)
    game = replace(game, settings=settings, players=players, all_rounds=rounds)
    with sheet.grid.at():
        check_seating(game)
    return game


def _rounds_played(sheet: Sheet, played: Played) -> list[int]:
    """An empty round was never reached. Only in an export is it one that everybody sat out."""
    if sheet.grid.is_export:
        return list(played.prompts)
    filled = {play.round for play in played.plays if not play.entry.away}
    note_empty_rounds(sheet, [number for number in played.prompts if number not in filled])
    return [number for number in played.prompts if number in filled]


def note_empty_rounds(sheet: Sheet, numbers: list[int]) -> None:
    if numbers:
        sheet.grid.note(
            ngettext(
                "Round {rounds} has nothing filled in, and was left out.",
                "Rounds {rounds} have nothing filled in, and were left out.",
                len(numbers),
                rounds=listing([str(number) for number in numbers]),
            )
        )


def _is_double(sheet: Sheet, played: Played, game: Game) -> bool:
    laid = [play for play in played.plays if play.entry.colors]
    pairs = [play for play in laid if len(play.entry.colors) == 2]
    if pairs and len(pairs) <= len(laid) / 2:
        one, other = (game.palette[card].name for card in pairs[0].entry.colors)
        raise sheet.grid.fault(
            _(
                "{name} has two colors in round {round}, {one} and {other}, among single cards. "
                "Keep one, or give everybody two for Double Colors.",
                name=quoted(played.guests[pairs[0].player].name),
                round=pairs[0].round,
                one=one,
                other=other,
            ),
            pairs[0].row,
        )
    return bool(pairs)
