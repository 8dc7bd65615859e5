"""The kit to print: what it holds, how much paper it takes, and its PDF."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import WORDS, Game, Kind, Settings
from truehue.game.seating import Guest, seat, usual_groups
from truehue.paper import markers, pages
from truehue.paper.fonts import lettering
from truehue.rules import colorful, true_colors
from truehue.rules.palette import PLACES, Palette
from truehue.text import counted, listing

What = Literal["colorful", "true-colors", "slips"]
Paper = Literal["a4", "letter"]
Ink = Literal["mono", "color"]

# Every player needs two votes for every other, so a table's paper grows with the square of its size.
LARGEST_TABLE = 36
_TABLE_SIZES = range(true_colors.FEWEST_PLAYERS, LARGEST_TABLE + 1)


@dataclass(frozen=True)
class Kit:
    """`tables` are the tables' sizes. The `palette` of slips is the one for Colorful.

    A kit that is `made_for` a game has that game's seats and tables, and nothing of the other game.
    """

    game: What
    players: int
    paper: Paper = "a4"
    ink: Ink = "mono"
    backs: bool = False
    palette: Palette | None = None
    tables: tuple[int, ...] = ()
    made_for: Game | None = field(default=None, hash=False)

    def __post_init__(self) -> None:
        fewest = true_colors.FEWEST_PLAYERS if self.game == "true-colors" else colorful.FEWEST_PLAYERS
        limits.check_kit_players(self.players)
        if self.players < fewest:
            raise InputError(f"This kit is for at least {fewest} players, not {self.players}. Ask for more.")
        if sum(self.sizes) != self.players:
            raise InputError(
                f"The tables seat {counted(sum(self.sizes), 'player')}, but the kit is for {self.players}. "
                "Give everybody one place."
            )
        if self.game == "true-colors" and not all(size in _TABLE_SIZES for size in self.sizes):
            raise InputError(
                f"True Colors cards are for tables of {fewest} to {LARGEST_TABLE} players. "
                "Seat the players at tables of that size."
            )

    @property
    def kind(self) -> Kind:
        if self.made_for:
            return self.made_for.kind
        return "colorful" if self.game == "slips" else self.game

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """The games that can be played with it."""
        return tuple(WORDS) if self.game == "slips" and not self.made_for else (self.kind,)

    @property
    def colors(self) -> Palette:
        return self.palette or WORDS[self.kind].palette

    @property
    def sizes(self) -> tuple[int, ...]:
        count = usual_groups(self.players, "tables")
        return self.tables or tuple(len(range(table, self.players, count)) for table in range(count))

    @property
    def seats(self) -> list[int]:
        if self.made_for:
            return sorted(player.seat for player in self.made_for.players)
        return list(range(1, self.players + 1))

    @cached_property
    def seating(self) -> list[pages.Table]:
        """The True Colors tables."""
        if "true-colors" not in self.kinds:
            return []
        return list(pages.tables_of(self.made_for or self._unnamed_game()))

    def _unnamed_game(self) -> Game:
        guests = [
            Guest("Player", str(table)) for table, size in enumerate(self.sizes, 1) for _ in range(size)
        ]
        palette = self.colors if self.game == "true-colors" else PLACES
        return Game("true-colors", palette, Settings("tables"), players=seat(guests))

    @property
    def has_table_cards(self) -> bool:
        """A Colorful card tells its seat, so only True Colors needs them."""
        return self.marked and len(self.seating) > 1

    @property
    def marked(self) -> bool:
        """Whether any card has a marker."""
        if self.game == "slips" or (self.seating and not any(table.places for table in self.seating)):
            return False
        return markers.has_markers(self.kind, self.colors)

    @property
    def two_sided(self) -> bool:
        return self.backs and self.game != "slips"


def kit_for(game: Game, what: What, paper: Paper = "a4", ink: Ink = "mono", backs: bool = False) -> Kit:
    """The cards or slips for exactly this game's seats, places and tables, as the board has them."""
    if what not in (game.kind, "slips"):
        raise InputError(f"This is a game of {game.words.game}. Print its own cards, or slips.")
    sizes = tuple(len(players) for players in game.tables.values())
    return Kit(what, len(game.players), paper, ink, backs, game.palette, sizes, game)


def sheets(kit: Kit) -> int:
    """Sheets of paper, the first page included. With backs, the PDF has two pages for each."""
    return 1 + sum(map(len, parts(kit).values()))


def parts(kit: Kit) -> dict[str, list[pages.Page]]:
    """All that follows the first page, under the names that its list of contents uses."""
    tables = [table for table in kit.seating if len(table.colors) in _TABLE_SIZES]
    found: dict[str, list[pages.Page]] = {}
    if kit.game == "colorful":
        found["Hands"] = [*pages.colorful_hands(kit.seats, kit.colors, marked=kit.marked)]
    elif kit.game == "true-colors":
        found["Hands"] = [p for table in tables for p in pages.true_colors_hands(table, marked=kit.marked)]
    else:
        if "colorful" in kit.kinds:
            found["Colorful answer slips"] = [pages.AnswerSlip(seat, kit.colors) for seat in kit.seats]
        usual = true_colors.usual_rounds(tables=len(kit.seating) > 1)
        rounds = len(kit.made_for.rounds) if kit.made_for else usual
        found[f"True Colors ballots, for {counted(rounds, 'round')}"] = [
            page for table in tables for page in pages.ballots(table.colors, rounds)
        ]
        found["True Colors score sheets"] = [page for table in tables for page in pages.score_sheets(table)]
    if kit.has_table_cards:
        found["Round and table cards"] = [*pages.labels(kit.seating)]
    elif kit.marked:
        found["Round cards"] = [*pages.labels(())]
    return {name: part for name, part in found.items() if part}


def notes(kit: Kit) -> list[str]:
    """Where this kit differs from what one might expect. The first page says the same."""
    found = list(_slip_notes(kit) if kit.game == "slips" else _marker_notes(kit))
    if keys := [color.key for color in kit.colors if not lettering(color.name)]:
        found.append(
            "This computer has no font for some colors’ names, "
            f"so these are printed as their key letter alone: {listing(keys, 100)}."
        )
    return found


def make_pdf(kit: Kit) -> bytes:
    from truehue.paper import canvas, cards, guide, slips  # fpdf and OpenCV are slow to load

    contents = parts(kit)
    pdf = canvas.Canvas(kit.paper, in_color=kit.ink == "color")
    pdf.add_page()
    guide.draw(pdf, kit, contents, notes(kit))
    if kit.two_sided:
        pdf.add_page()  # blank, or every hand would land on the back of the sheet before it
    for page in (page for part in contents.values() for page in part):
        pdf.add_page()
        match page:
            case pages.Cards():
                cards.draw_faces(pdf, page)
                if kit.two_sided:
                    pdf.add_page()
                    cards.draw_backs(pdf, page.grid)
            case pages.AnswerSlip():
                slips.draw_answer_slip(pdf, page)
            case pages.Ballots():
                slips.draw_ballots(pdf, page)
            case pages.ScoreSheet():
                slips.draw_score_sheet(pdf, page)
    return bytes(pdf.output())


def _marker_notes(kit: Kit) -> Iterator[str]:
    if not markers.has_markers(kit.kind, kit.colors):
        yield "This game has its own colors, so its cards come without markers. Type them in."
    elif kit.game == "colorful" and max(kit.seats) > markers.SEATS:
        yield f"Past seat {markers.SEATS}, cards come without markers. Type those in."
    elif kit.game == "true-colors" and not all(table.places for table in kit.seating):
        yield "Where a table goes by seat numbers, its cards come without markers. Type those in."
    if kit.has_table_cards and len(kit.seating) > len(markers.TABLES):
        yield f"Past table {len(markers.TABLES)}, table cards come without markers."


def _slip_notes(kit: Kit) -> Iterator[str]:
    if kit.backs:
        yield "Slips have no backs, so print them on one side."
    if not all(len(table.colors) in _TABLE_SIZES for table in kit.seating):
        yield (
            "Ballots and score sheets come only for tables of "
            f"{true_colors.FEWEST_PLAYERS} to {LARGEST_TABLE} players."
        )
