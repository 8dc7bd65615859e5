"""What a kit is to hold: for which game and players, on which paper, and in which ink."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.records import Kind, Settings
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest, seat, usual_groups
from truehue.paper import markers
from truehue.paper.printing import pages
from truehue.rules import true_colors
from truehue.rules.palette import Palette, places
from truehue.words import _, ngettext, number

KitType = Literal["colorful", "true-colors", "slips"]
Paper = Literal["a4", "letter"]
Ink = Literal["mono", "color"]

_TABLE_SIZES = range(true_colors.FEWEST_PLAYERS, pages.LARGEST_TABLE + 1)


@dataclass(frozen=True)
class Kit:
    """A kit to print, checked when it is made. `game` is whose cards it has, or "slips" for pencils.

    `tables` are the tables' sizes. The `palette` of slips is the one for Colorful.

    A kit that is `made_for` a game has that game's seats and tables, and nothing of the other game. Without
    one, slips may be for `only` one of the games, and have `names` for the seats from 1.
    """

    game: KitType
    players: int
    paper: Paper = "a4"
    ink: Ink = "mono"
    backs: bool = False
    palette: Palette | None = None
    tables: tuple[int, ...] = ()
    made_for: Game | None = field(default=None, hash=False)
    only: Kind | None = None
    names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        fewest = RULES[self.kind].fewest_players
        limits.check_kit_players(self.players)
        if self.players < fewest:
            raise InputError(
                _(
                    "This kit is for at least {fewest} players, not {count}. Ask for more.",
                    fewest=fewest,
                    count=self.players,
                )
            )
        if sum(self.sizes) != self.players:
            raise InputError(
                ngettext(
                    "The tables seat {count} player, but the kit is for {players}. Give everybody one place.",
                    "The tables seat {count} players, but the kit is for {players}. "
                    "Give everybody one place.",
                    sum(self.sizes),
                    players=number(self.players),
                )
            )
        needs_tables = markers.goes_by_table(self.kind) and not self.is_slips
        if needs_tables and not all(size in _TABLE_SIZES for size in self.sizes):
            raise InputError(
                _(
                    "True Colors cards are for tables of {fewest} to {most} players. "
                    "Seat the players at tables of that size.",
                    fewest=fewest,
                    most=pages.LARGEST_TABLE,
                )
            )

    @property
    def is_slips(self) -> bool:
        return self.game == "slips"

    @property
    def kind(self) -> Kind:
        """The game that the kit is for. Slips for both games count as Colorful."""
        if self.made_for:
            return self.made_for.kind
        return (self.only or "colorful") if self.game == "slips" else self.game

    @property
    def kinds(self) -> list[Kind]:
        """The games that can be played with this kit."""
        is_for_both = self.is_slips and not self.made_for and not self.only
        return list(RULES) if is_for_both else [self.kind]

    @property
    def colors(self) -> Palette:
        return self.palette or RULES[self.kind].palette

    @property
    def sizes(self) -> tuple[int, ...]:
        """The tables' sizes: those that were given, or else the usual ones."""
        if self.tables:
            return self.tables
        count = usual_groups(self.players, "tables")
        each, left_over = divmod(self.players, count)
        return (each + 1,) * left_over + (each,) * (count - left_over)

    @property
    def seats(self) -> list[int]:
        if self.made_for:
            return sorted(player.seat for player in self.made_for.players)
        return list(range(1, self.players + 1))

    @property
    def names_by_seat(self) -> dict[int, str]:
        """Each seat's name, in seat order. A seat without a name has an empty one."""
        named = dict(enumerate(self.names, 1))
        if self.made_for:
            named = {player.seat: player.name for player in self.made_for.players}
        return {seat: named.get(seat, "") for seat in self.seats}

    @cached_property
    def seating(self) -> list[pages.KitTable]:
        """The True Colors tables."""
        if not any(markers.goes_by_table(kind) for kind in self.kinds):
            return []
        return list(pages.tables_of(self.made_for or self._unnamed_game()))

    @property
    def printed_tables(self) -> list[pages.KitTable]:
        """The tables that are neither too small nor too large to print for."""
        return [table for table in self.seating if len(table.colors) in _TABLE_SIZES]

    def _unnamed_game(self) -> Game:
        """Make a stand-in game of True Colors, to seat the tables of a kit that is made for none."""
        guests: list[Guest] = []
        for table, size in enumerate(self.sizes, 1):
            guests += [Guest("Player", str(table))] * size
        palette = places() if self.is_slips else self.colors
        return Game("true-colors", palette, Settings("tables"), players=seat(guests))

    @property
    def has_table_cards(self) -> bool:
        """Whether each table gets a card for its photos. A Colorful card tells its seat, and needs none."""
        return self.has_markers and len(self.seating) > 1

    @property
    def has_markers(self) -> bool:
        """Whether any card has a marker."""
        all_go_by_seat = self.seating and not any(table.places for table in self.seating)
        if self.is_slips or all_go_by_seat:
            return False
        return markers.has_markers(self.kind, self.colors)

    @property
    def two_sided(self) -> bool:
        return self.backs and not self.is_slips


def kit_for(game: Game, what: KitType, paper: Paper = "a4", ink: Ink = "mono", backs: bool = False) -> Kit:
    """Make the kit for exactly this game's seats, places and tables, as the board has them."""
    if what not in (game.kind, "slips"):
        raise InputError(_("This is a game of {game}. Print its own cards, or slips.", game=game.rules.name))
    sizes = tuple(len(players) for players in game.tables.values())
    return Kit(what, len(game.players), paper, ink, backs, game.palette, sizes, game)


def kit_for_class(guests: Sequence[Guest], game: KitType, **choices: Any) -> Kit:
    """Make a kit with a class list's names, in the seats that a game of the whole room gives them."""
    players = seat([Guest(guest.name) for guest in guests])
    return Kit(game, len(players), names=tuple(player.name for player in players), **choices)
