"""What an audience is shown, as plain records. No Game can be reached from them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from truehue.game.ways.way import Move, Sign
from truehue.results.drawings import Drawing
from truehue.results.pictures import Picture
from truehue.results.sentences import Sentence
from truehue.rules.palette import Color

# The wall draws these, and may import neither `results` nor `game`.
__all__ = ["Drawing", "Move", "Picture", "Sign"]

_MOST_PAGES_WALKED = 9

Words = Sentence | str
Sound = Literal["", "win", "tie", "flat", "fanfare"]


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
    is_muted: bool = False  # it did not score
    at: float | None = None  # when it turns
    marks: tuple[bool, bool] | None = None  # with stars: whether they are one, and whether they guessed right


@dataclass(frozen=True)
class Heading:
    group: str
    label: str
    status: str
    color: Color


@dataclass(frozen=True)
class TileRow:
    tiles: tuple[tuple[Tile, int], ...]  # each with the number of columns that it takes
    heading: Heading | None = None


@dataclass(frozen=True)
class Board:
    rows: tuple[TileRow, ...]
    columns: int
    letters: int  # how many a column must hold
    lines: int  # of a tile; with one, its detail stands beside its name
    page_starts: tuple[int, ...]  # the id of the first tile on each page


@dataclass(frozen=True)
class Colors:
    """The palette, with the colors that are out of the game."""

    colors: tuple[Color, ...]
    removed: tuple[int, ...]


@dataclass(frozen=True)
class Hands:
    """The palette, while hands are counted. A color's note is its count, a tick, or nothing yet."""

    colors: tuple[Color, ...]
    notes: tuple[str, ...]
    removed: tuple[int, ...]
    called: int | None = None


@dataclass(frozen=True)
class Prompt:
    """A subject or question. `choices` are a card's slots or sides, of which `chosen` is in use."""

    text: str = ""
    above: str = ""
    mark: str = ""  # that ends the question which `above` begins
    below: Words = ""
    choices: tuple[tuple[str, str], ...] = ()  # a label and a text
    chosen: int = 0
    colors: tuple[Color, ...] = ()
    moves: tuple[Move, ...] = ()
    timer: float | None = None


class Pose(NamedTuple):
    """A chart at one moment, with a length and a count for each bar."""

    at: float
    lengths: tuple[float, ...]
    counts: tuple[str, ...]


@dataclass(frozen=True)
class Growth:
    """How a chart's bars come to be."""

    slots: tuple[int, ...]  # where each stands until they sort
    steps: tuple[Pose, ...]


@dataclass(frozen=True)
class Side:
    color: Color
    count: str
    names: str = ""


@dataclass(frozen=True)
class Split:
    """A tie, which takes the wall over once the cards have turned."""

    sides: tuple[Side, ...]
    banner: Words


@dataclass(frozen=True)
class Card:
    """A table, a round or an award."""

    title: Words
    label: str = ""  # above the title
    text: str = ""  # and under it
    colors: tuple[Color, ...] = ()
    table: str | None = None  # which a click opens
    at: float | None = None


@dataclass(frozen=True)
class Cards:
    cards: tuple[Card, ...]
    look: Literal["tables", "stars", "columns", "awards"] = "tables"


@dataclass(frozen=True)
class Chart:
    picture: Picture
    beside: Board | Cards | None = None
    growth: Growth | None = None
    split: Split | None = None
    padded: Picture | None = None  # in the picture's place while it grows


@dataclass(frozen=True)
class Drawn:
    """A chart that is not bars."""

    picture: Drawing


@dataclass(frozen=True)
class Spotlight:
    """One thing, as large as it goes."""

    text: str
    above: str = ""
    below: Words = ""
    banner: Words = ""


@dataclass(frozen=True)
class Panel:
    """A rule in a picture: large `words`, a row of `cards` with a note on each, or `signs`."""

    text: str
    words: str = ""
    cards: tuple[tuple[Color, str], ...] = ()
    signs: tuple[tuple[Sign, str], ...] = ()


@dataclass(frozen=True)
class Welcome:
    panels: tuple[Panel, ...]


@dataclass(frozen=True)
class Terms:
    lines: tuple[tuple[str, str], ...]


class Names(NamedTuple):
    """A list of names in words, and those in it that must each stay on one line."""

    text: str = ""
    unbroken: tuple[str, ...] = ()


@dataclass(frozen=True)
class Place:
    """A step of the podium."""

    ordinal: str
    names: Names
    total: str
    color: Color | None = None  # of a team or table that has the step to itself
    members: Names = field(default_factory=Names)  # of a team or table
    at: float | None = None


@dataclass(frozen=True)
class Podium:
    places: tuple[Place, ...]


Body = Welcome | Board | Colors | Hands | Prompt | Chart | Drawn | Cards | Spotlight | Terms | Podium


@dataclass(frozen=True)
class BuildUp:
    """What the room watches before a screen stands. Times are in seconds, here and in every `at`."""

    seconds: float
    title: str
    captions: tuple[tuple[float, str], ...] = ()
    sound: Sound = ""  # at its end


@dataclass(frozen=True)
class Showing:
    """One screen: an idea, said in a sentence and shown in a picture."""

    title: Words
    sentence: Words
    body: Body
    advice: str = ""  # what the room should do with its cards, or how to read the picture
    place: str = ""  # where in the game this is
    flood: tuple[Color, ...] = ()  # the colors behind it all
    lead: str = ""  # a line above the title
    build_up: BuildUp | None = None
    confetti: tuple[Color, ...] = ()
    offers_one_more: bool = False
    has_all_scores: bool = False  # there is more to show than this
    needs_every_page: bool = False  # of a chart, where each bar is somebody's
    page: int = 0
    pages: int = 1
    screen: int = 0
    screens: int = 1

    @property
    def has_next_page(self) -> bool:
        """Next turns a few pages of cards, which each have somebody's moment. A long chart it passes over."""
        is_walked = isinstance(self.body, Cards) or self.needs_every_page
        return is_walked and self.page + 1 < self.pages <= _MOST_PAGES_WALKED
