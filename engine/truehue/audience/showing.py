"""What an audience is shown, as plain records. No Game can be reached from them."""

from dataclasses import dataclass
from typing import Literal

from truehue.results.pictures import Part, Picture
from truehue.results.sentences import Sentence
from truehue.rules.palette import Color

__all__ = ["Part", "Picture"]  # the wall draws these, and may not import `results` itself

Words = Sentence | str


@dataclass(frozen=True)
class Tile:
    """A player on a board, or a round on one player's slip."""

    id: int
    name: str
    look: Literal["open", "down", "up", "away"] = "open"
    colors: tuple[Color, ...] = ()
    text: str = ""
    seat: Color | str = ""  # what the player goes by
    badge: str = ""
    is_faulty: bool = False


@dataclass(frozen=True)
class Heading:
    group: str
    label: str
    status: str = ""


@dataclass(frozen=True)
class Row:
    tiles: tuple[tuple[Tile, int], ...]  # each with the number of columns that it takes
    heading: Heading | None = None


@dataclass(frozen=True)
class Board:
    rows: tuple[Row, ...]
    columns: int
    letters: int  # how many a column must hold
    lines: int  # of a tile
    page_starts: tuple[int, ...]  # the id of the first tile on each page


@dataclass(frozen=True)
class Colors:
    """The palette, with the colors that are out of the game."""

    colors: tuple[Color, ...]
    removed: tuple[int, ...]


@dataclass(frozen=True)
class Prompt:
    """`choices` are a card's slots or its sides, of which `chosen` is in use."""

    text: str = ""
    above: str = ""
    below: Words = ""
    choices: tuple[tuple[str, str], ...] = ()  # a label and a text
    chosen: int = 0
    colors: tuple[Color, ...] = ()
    timer: float | None = None


@dataclass(frozen=True)
class Chart:
    picture: Picture
    board: Board | None = None


@dataclass(frozen=True)
class TableCard:
    table: str
    label: str
    sentence: Words
    parts: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Tables:
    cards: tuple[TableCard, ...]
    picture: Picture | None = None


@dataclass(frozen=True)
class Spotlight:
    """One thing, as large as it goes."""

    text: str
    above: str = ""
    below: Words = ""
    banner: Words = ""


@dataclass(frozen=True)
class Terms:
    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Place:
    rank: int
    names: str
    total: str
    color: Color


@dataclass(frozen=True)
class Podium:
    places: tuple[Place, ...]


Body = Board | Colors | Prompt | Chart | Tables | Spotlight | Terms | Podium


@dataclass(frozen=True)
class Showing:
    """One screen: an idea, said in a sentence and shown in a picture."""

    title: Words
    sentence: Words
    body: Body
    advice: str = ""  # what the room should do with its cards, or how to read the picture
    place: str = ""  # where in the game this is
    flood: tuple[Color, ...] = ()  # the colors behind it all
    motion: Literal["", "reveal", "scores", "ending"] = ""
    has_all_scores: bool = False  # there is more to show than this
    page: int = 0
    pages: int = 1
    screen: int = 0
    screens: int = 1
