"""Which ArUco marker of DICT_6X6_1000 is on which card or slip. An id never changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, count, product
from typing import Literal

from truehue.game.model import Game
from truehue.game.records import Kind
from truehue.game.rulebook import RULES
from truehue.game.seating import group_number
from truehue.rules.palette import PLACES, STANDARD, Color, Palette
from truehue.rules.true_colors import GUESSES
from truehue.words import in_every_language

SEATS = 60
CARD_KINDS: Mapping[Kind, tuple[str, ...]] = {"colorful": ("color",), "true-colors": ("guess", "vote")}


@dataclass(frozen=True)
class Card:
    """What a card's marker stands for. `value` is a color's English name, a guess, or None for a vote.

    In True Colors, `seat` is a place at the table: who guessed, or whom the vote is for.
    """

    kind: Literal["color", "guess", "vote"]
    seat: int
    value: str | None


_COLORS = [Card("color", seat, color.name) for seat, color in product(range(1, SEATS + 1), STANDARD)]
_GUESSES_AND_VOTES = [
    Card("guess" if guess else "vote", place, guess)
    for place, guess in product(range(1, len(PLACES) + 1), (*GUESSES, None))
]

CARDS: Mapping[int, Card] = dict(enumerate(_COLORS + _GUESSES_AND_VOTES))
ROUNDS: Mapping[int, int] = dict(enumerate(range(1, 13), 924))
# 949 must stay unused: it is what 794 looks like in a mirror.
TABLES: Mapping[int, int] = dict(enumerate(range(1, 21), 950))
# Ten ids for each corner of a slip, clockwise from the top left.
SLIP_CORNERS = (range(937, 947), range(970, 980), range(980, 990), range(990, 1000))

CARD_IDS: Mapping[Card, int] = {card: id for id, card in CARDS.items()}
ROUND_IDS: Mapping[int, int] = {round: id for id, round in ROUNDS.items()}
TABLE_IDS: Mapping[int, int] = {table: id for id, table in TABLES.items()}
IDS = (*CARDS, *ROUNDS, *TABLES)
SLIP_IDS = tuple(chain(*SLIP_CORNERS))


def goes_by_table(kind: Kind) -> bool:
    """Whether every table has the same cards, so that a kit and a photo must tell the tables apart."""
    return "vote" in CARD_KINDS[kind]


def has_markers(kind: Kind, palette: Palette) -> bool:
    """Whether cards in this palette get markers.

    A marker stands for a position in the usual palette, so every color must still be that card.
    """
    return any(
        len(palette) == len(usual) and all(map(_is_same_card, palette, usual))
        for usual in in_every_language(lambda: RULES[kind].palette)
    )


def _is_same_card(color: Color, usual: Color) -> bool:
    """Whether a color has kept the usual one's shade or its name."""
    return color.hex == usual.hex or color.name.casefold().replace("grey", "gray") == usual.name.casefold()


def table_numbers(game: Game) -> dict[str | None, int]:
    """Number the tables' cards: by the number in a table's name, or else by its position, if that is free."""
    numbers: dict[str | None, int] = {}
    for group in game.tables:
        number = group_number(group or "") or 0
        if number in TABLE_IDS and number not in numbers.values():
            numbers[group] = number
    for position, group in enumerate(game.tables, 1):
        if group not in numbers:
            taken = set(numbers.values())
            numbers[group] = next(number for number in chain([position], count(1)) if number not in taken)
    return numbers
