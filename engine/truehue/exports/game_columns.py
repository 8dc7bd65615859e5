"""The columns that depend on the game, its way and its settings. `wording` translates their headings."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from truehue.exports.workbooks import Cell, Rows
from truehue.game.model import Game
from truehue.game.records import Entry, Round, Settings, Variant
from truehue.reading.colors import joined
from truehue.rules.palette import STANDARD
from truehue.rules.true_colors import GUESSES
from truehue.words import ENGLISH, speaking

PlayedColumns = Mapping[str, Callable[[Entry], Cell]]
ONCE = ("removed", "palette")  # these are long, so they stand in the first row only
_YES_OR_NO = {True: "yes", False: "no"}
_DASH = "–"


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
        names = [color.name for color in game.in_play]
        return {"color": names, "second color": names} if game.settings.double else {"color": names}


class TrueColorsColumns:
    def played(self, game: Game) -> PlayedColumns:
        return {"guess": lambda entry: entry.guess, "votes": lambda entry: entry.votes}

    def choices(self, game: Game) -> Mapping[str, Sequence[str]]:
        return {"guess": GUESSES, "votes": ()}


class StarsColumns:
    def played(self, game: Game) -> PlayedColumns:
        return {
            "star": lambda entry: _YES_OR_NO[bool(entry.star)],
            "right": lambda entry: _YES_OR_NO[entry.right],
        }

    def choices(self, game: Game) -> Mapping[str, Sequence[str]]:
        return dict.fromkeys(("star", "right"), ("yes", "no", _DASH))


_COLUMNS: Mapping[Variant, GameColumns] = {
    "colorful": ColorfulColumns(),
    "true-colors": TrueColorsColumns(),
    "stars": StarsColumns(),
}


def sat_out(game: Game) -> Cell:
    """The cell of a player who sat out. In a sheet of stars without any no, an empty one means no."""
    entries = (round.entry(player) for round in game.played for player in game.players)
    has_a_no = any(not (entry.away or (entry.star and entry.right)) for entry in entries)
    return _DASH if game.rules.has_stars and not has_a_no else None


def columns_of(game: Game) -> GameColumns:
    return _COLUMNS[game.variant]


def extras_of(game: Game, sizes: Collection[int]) -> dict[str, str]:
    """What cannot be told from the cards, given how many of them players laid at a time."""
    settings = game.settings
    cards_tell_double = set(sizes) == {2} if settings.double else 2 not in sizes
    double = _YES_OR_NO[settings.double]
    palette = "; ".join(f"{color.name} {color.hex} {color.key}" for color in game.palette)
    with speaking(ENGLISH):  # a reader may speak any language
        usual = game.rules.palette
    extras = {
        "ties": settings.ties if settings.ties != Settings().ties else "",
        "double": "" if cards_tell_double else double,
        "cards_return": "yes" if settings.cards_return else "",
        "removed": joined(game.palette[index].name for index in game.removed),
        "palette": palette if game.palette != usual else "",
    }
    return {heading: text for heading, text in extras.items() if text}


def hands_rows(game: Game) -> Rows:
    return _with_counts(
        game, [(round, color, count) for round in game.played for color, count in round.hands.items()]
    )


def blank_hands_rows(game: Game) -> Rows:
    colors = [index for index in range(len(game.palette)) if index not in game.removed]
    return _with_counts(game, [(round, color, None) for round in game.rounds.values() for color in colors])


def _with_counts(game: Game, counts: list[tuple[Round, int, int | None]]) -> Rows:
    """Of the settings, only the colors mean anything here. They stand in the first row."""
    own = extras_of(replace(game, settings=Settings()), ())
    rows: list[list[Cell]] = [["round", game.rules.prompt_column, "color", "count", *own]]
    for round, color, count in counts:
        once = own.values() if len(rows) == 1 else [None] * len(own)
        rows.append([round.number, round.prompt, game.palette[color].name, count, *once])
    return rows
