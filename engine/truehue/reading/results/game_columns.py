"""The columns in which the two games' sheets differ. Headings are English in every language."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from truehue.game.model import Game
from truehue.game.records import Entry, Kind
from truehue.reading.results.answers import joined
from truehue.reading.results.layout import Cell
from truehue.rules.palette import STANDARD
from truehue.rules.true_colors import GUESSES

PlayedColumns = Mapping[str, Callable[[Entry], Cell]]


class GameColumns(Protocol):
    def played(self, game: Game) -> PlayedColumns:
        """An export's headings for what was played, each with the way to its cell."""

    def choices(self, game: Game) -> Mapping[str, Sequence[str]]:
        """A blank sheet's headings for what is played, each with what its dropdown offers."""


class ColorfulColumns:
    def played(self, game: Game) -> PlayedColumns:
        def names(entry: Entry) -> str:
            return joined(game.palette[card].name for card in entry.colors)

        def hex_values(entry: Entry) -> str:
            return joined(game.palette[card].hex for card in entry.colors)

        return {"color": names} if game.palette == STANDARD else {"color": names, "hex": hex_values}

    def choices(self, game: Game) -> Mapping[str, Sequence[str]]:
        names = [color.name for index, color in enumerate(game.palette) if index not in game.removed]
        return {"color": names, "second color": names} if game.settings.double else {"color": names}


class TrueColorsColumns:
    def played(self, game: Game) -> PlayedColumns:
        return {"guess": lambda entry: entry.guess, "votes": lambda entry: entry.votes}

    def choices(self, game: Game) -> Mapping[str, Sequence[str]]:
        return {"guess": GUESSES, "votes": ()}


_COLUMNS: Mapping[Kind, GameColumns] = {"colorful": ColorfulColumns(), "true-colors": TrueColorsColumns()}


def columns_of(game: Game) -> GameColumns:
    return _COLUMNS[game.kind]
