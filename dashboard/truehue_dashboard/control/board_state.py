"""What a window remembers of the board that it is working on. Each kind of board has its own record."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field


@dataclass(frozen=True)
class Recount:
    """A table or team that is typed again. Its old entries go with the first new one."""

    group: str | None
    since: int | None = None  # how many actions stood before that


@dataclass(frozen=True)
class Tiles:
    """A board with a tile for each player. The outline is on the first who is open, from `cursor` on."""

    cursor: int | None = None  # a player's id
    is_picked: bool = False  # the outline stays at the cursor, even if that player is in
    recount: Recount | None = None
    last_entered: int | None = None  # the id of the player whose card shows, in a big room
    turned_up: frozenset[int] = frozenset()  # the ids of those whom “Show cards” has turned up


@dataclass(frozen=True)
class CardsBoard(Tiles):
    seat: str = ""  # a seat number, as far as it is typed
    by_player: bool = False  # the tiles are one player's rounds
    kind: Literal["cards"] = "cards"


@dataclass(frozen=True)
class Count:
    """The votes of a player who has just guessed. Digits add up to them."""

    player: int
    digits: int = 0


@dataclass(frozen=True)
class VotesBoard(Tiles):
    count: Count | None = None
    is_tallying: bool = False  # votes are being entered one by one
    kind: Literal["votes"] = "votes"


@dataclass(frozen=True)
class StarsBoard(Tiles):
    place: str = ""  # a player's number at the table, as far as it is typed
    kind: Literal["stars"] = "stars"


@dataclass(frozen=True)
class HandsBoard:
    called: int | None = None  # the color whose hands are being counted
    digits: int | None = None  # how many of its count are typed, or None once that has ended
    letters: str = ""  # those typed since the last count
    strays: tuple[str, ...] = ()  # what was typed, and belongs to no color
    is_straying: bool = False  # the last of them is still being typed
    shows_counts: bool = False
    kind: Literal["hands"] = "hands"


@dataclass(frozen=True)
class SeatingBoard:
    picked: int | None = None  # the id of the player who is about to swap
    kind: Literal["seating"] = "seating"


BoardState = Annotated[
    CardsBoard | VotesBoard | StarsBoard | HandsBoard | SeatingBoard, Field(discriminator="kind")
]
