"""What is on each page of a kit. Nothing is drawn here, so counting the pages is cheap."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from truehue.game.model import Game
from truehue.game.seating import group_label
from truehue.game.ways.colorful import SLIP_ROUNDS
from truehue.paper.markers import CARD_IDS, ROUND_IDS, TABLE_IDS, Card, table_numbers
from truehue.paper.slip_code import SlipCode, member_check
from truehue.pdf.fonts import fits_one_font
from truehue.rules.palette import STANDARD, WHITE, Color, Palette
from truehue.rules.true_colors import FULL_TABLE, GUESSES
from truehue.text import shortened
from truehue.words import _

# Every player needs two votes for every other, so a table's paper grows with the square of its size.
LARGEST_TABLE = 36
_LONGEST_NAME = 15  # of a table, so that its caption is printed whole


@dataclass(frozen=True)
class CutGrid:
    """How a sheet is cut into equal parts. It has no margin, since trimming would make cards unequal."""

    columns: int
    rows: int

    @property
    def size(self) -> int:
        return self.columns * self.rows


CARD_GRID = CutGrid(3, 5)
SLIP_GRID = CutGrid(2, 2)
# A larger palette has no markers, so its cards can be smaller and a hand still fits one sheet.
_GRIDS = (CARD_GRID, CutGrid(3, 6), CutGrid(3, 7), CutGrid(4, 6), CutGrid(4, 7))


@dataclass(frozen=True)
class Face:
    """One card: a panel of `color` with its name under its key, or under `word` if there is one."""

    color: Color
    caption: str
    marker: int | None = None
    word: str = ""


@dataclass(frozen=True)
class CardSheet:
    faces: Sequence[Face]
    grid: CutGrid = CARD_GRID


@dataclass(frozen=True)
class AnswerSlip:
    code: SlipCode
    name: str


@dataclass(frozen=True)
class AnswerSlips:
    slips: Sequence[AnswerSlip]
    palette: Palette
    each_color_once: bool


@dataclass(frozen=True)
class Ballots:
    places: Palette
    grid: CutGrid


@dataclass(frozen=True)
class ScoreSheet:
    """One score sheet, for up to six `places` of a table that has so many `players`."""

    table: str
    places: Palette
    players: int
    names: tuple[str, ...] = ()  # for the places, where they are known
    rounds: int = 10


Page = CardSheet | AnswerSlips | Ballots | ScoreSheet


@dataclass(frozen=True)
class KitTable:
    """A True Colors table. `number` is on its card, and a game's only table has no `name`.

    Its players go by `colors`. Those have markers by their `places`, which seat numbers do not have.
    """

    number: int
    name: str
    colors: Palette
    places: tuple[int, ...]


def tables_of(game: Game) -> Iterator[KitTable]:
    """Yield each table with what its players go by on the board: their colors, or else their seats."""
    numbers = table_numbers(game)
    for group, players in game.tables.items():
        name = shortened(group_label(game, group), _LONGEST_NAME) if len(game.tables) > 1 else ""
        if not fits_one_font(_this_is_me(name)):
            name = _("Table {number}", number=numbers[group])
        colors = tuple(game.color_of(p) or _numbered(_seat(p.seat), p.seat) for p in players)
        places = tuple(player.place for player in players) if game.color_of(players[0]) else ()
        yield KitTable(numbers[group], name, colors, places)


def colorful_hands(seats: Iterable[int], palette: Palette, *, marked: bool) -> Iterator[CardSheet]:
    def hand(seat: int) -> Iterator[Face]:
        for index, color in enumerate(palette):
            marker = CARD_IDS.get(Card("color", seat, STANDARD[index].name)) if marked else None
            yield Face(color, _seat(seat), marker)

    grid = next(grid for grid in _GRIDS if grid.size >= len(palette))
    faces = [face for seat in seats for face in hand(seat)]
    hands_a_sheet = grid.size // len(palette)
    return _sheets(faces, hands_a_sheet * len(palette), grid)


def true_colors_hands(table: KitTable, *, marked: bool) -> Iterator[CardSheet]:
    """Yield each player's sheets. Nothing on a vote says whose hand, or which table, it comes from."""
    places = dict(zip(table.colors, table.places, strict=False)) if marked else {}

    def marker(color: Color, guess: str | None = None) -> int | None:
        return CARD_IDS[Card("guess" if guess else "vote", places[color], guess)] if places else None

    words = {"most": _("Most"), "some": _("Some"), "none": _("None")}
    votes = [Face(color, _("Vote"), marker(color)) for color in table.colors]
    for color in table.colors:
        guesses = [Face(color, _("My guess"), marker(color, guess), words[guess]) for guess in GUESSES]
        others = [vote for vote in votes if vote.color != color for _copy in range(2)]
        me = Face(color, _this_is_me(table.name))
        yield from _sheets([me, *guesses, *others], CARD_GRID.size)


def round_and_table_cards(tables: Iterable[KitTable]) -> Iterator[CardSheet]:
    """The round cards, and a card for each of these tables."""
    faces = [
        Face(_numbered(_("Round"), round), _("Round {round}", round=round), id)
        for round, id in ROUND_IDS.items()
    ]
    for table in tables:
        number = table.number
        faces.append(Face(_numbered(_("Table"), number), table.name, TABLE_IDS.get(number)))
    return _sheets(faces, CARD_GRID.size)


def answer_slips(
    names: Mapping[int, str], rounds: Iterable[int], palette: Palette, game: Game | None
) -> list[AnswerSlips]:
    """Lay out a slip for each seat and five rounds. Everybody's first comes before anybody's second."""
    first_rounds = sorted({round - (round - 1) % SLIP_ROUNDS for round in rounds})
    due = game.cards_due if game else 0
    owners = {player.seat: member_check(player.member) for player in game.players} if game else {}
    once = game is not None and not game.settings.cards_return
    slips = [
        AnswerSlip(SlipCode(seat, first_round, len(palette), due, owners.get(seat, 0)), name)
        for first_round in first_rounds
        for seat, name in names.items()
    ]
    each = SLIP_GRID.size
    return [AnswerSlips(slips[start : start + each], palette, once) for start in range(0, len(slips), each)]


def ballots(table: Palette, rounds: int) -> list[Ballots]:
    grid = CARD_GRID if len(table) <= FULL_TABLE else CutGrid(2, 3)
    sheets = ceil(len(table) * rounds / grid.size)
    return [Ballots(table, grid)] * sheets


def score_sheets(table: KitTable) -> Iterator[ScoreSheet]:
    for start in range(0, len(table.colors), FULL_TABLE):
        yield ScoreSheet(table.name, table.colors[start : start + FULL_TABLE], len(table.colors))


def sheet_count(parts: Mapping[str, Sequence[Page]]) -> int:
    """Count the sheets of paper for these parts of a kit, and one for its instructions."""
    return 1 + sum(map(len, parts.values()))


def _this_is_me(table: str) -> str:
    return _("This is me, at {table}", table=table) if table else _("This is me")


def _seat(seat: int) -> str:
    return _("Seat {seat}", seat=seat)


def _numbered(name: str, number: int) -> Color:
    """Make a white stand-in for a color, with a number as its key: for a seat, round or table."""
    return Color(name, WHITE, str(number))


def _sheets(faces: Sequence[Face], each: int, grid: CutGrid = CARD_GRID) -> Iterator[CardSheet]:
    return (CardSheet(faces[start : start + each], grid) for start in range(0, len(faces), each))
