"""Printing a kit of cards, slips and ballots as a PDF.

`kit` is what was asked for, `games` and `pages` turn that into pages, and `document` has them drawn.
Only `make_pdf` and `preview` load fpdf2 and OpenCV, so counting the sheets is quick.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.paper import markers
from truehue.paper.printing import pages
from truehue.paper.printing.games import ON_PAPER, games_in
from truehue.paper.printing.kit import Kit, Paper, kit_for
from truehue.pdf.fonts import can_print, fits_one_font
from truehue.text import listing
from truehue.words import _


def sheets(kit: Kit) -> int:
    """Count the sheets of paper, the instructions included. With backs, the PDF has two pages for each."""
    return pages.sheet_count(parts(kit))


def parts(kit: Kit) -> dict[str, list[pages.Page]]:
    """Return the pages after the instructions, under the names that the list of contents uses."""
    found: dict[str, list[pages.Page]] = {}
    if kit.is_slips:
        for game in games_in(kit):
            found |= game.slips(kit)
    else:
        found[_("Hands")] = ON_PAPER[kit.kind].hands(kit)
    if kit.has_table_cards:
        found[_("Round and table cards")] = list(pages.round_and_table_cards(kit.seating))
    elif kit.has_markers:
        found[_("Round cards")] = list(pages.round_and_table_cards(()))
    return {name: part for name, part in found.items() if part}


def notes(kit: Kit) -> list[str]:
    """List what this kit lacks, such as markers or a font. Its first page says the same."""
    found = list(_slip_notes(kit) if kit.is_slips else _marker_notes(kit))
    if keys := [color.key for color in kit.colors if not fits_one_font(color.name)]:
        found.append(
            _(
                "This computer has no font for some colors’ names, "
                "so these are printed as their key letter alone: {keys}.",
                keys=listing(keys, 100),
            )
        )
    return found


def make_pdf(kit: Kit) -> bytes:
    from truehue.paper.printing import document

    return document.whole_kit(kit, parts(kit), notes(kit))


def score_sheets_pdf(game: Game, paper: Paper) -> bytes:
    """A score sheet for each table of True Colors, with its players' names in the order of the board."""
    from truehue.paper.printing import document

    sheets = []
    for table, players in zip(pages.tables_of(game), for_the_wall(game).tables.values(), strict=True):
        names = iter(p.name if can_print(p.name) else _("Seat {seat}", seat=p.seat) for p in players)
        for sheet in pages.score_sheets(table):
            sheets.append(
                replace(sheet, names=tuple(islice(names, len(sheet.places))), rounds=len(game.rounds))
            )
    return document.bare_pages(kit_for(game, "slips", paper), sheets)


def preview(kit: Kit) -> bytes:
    """Render the first sheet of cards or slips as a PNG, or the instructions if there is none."""
    from truehue.paper.printing import document
    from truehue.pdf import rendering

    first = next((part[0] for part in parts(kit).values()), None)
    return rendering.first_page_as_png(document.bare_pages(kit, [first]) if first else make_pdf(kit))


def _marker_notes(kit: Kit) -> Iterator[str]:
    if markers.has_markers(kit.kind, kit.colors):
        yield from ON_PAPER[kit.kind].marker_notes(kit)
    else:
        yield _("This game has its own colors, so its cards come without markers. Type them in.")


def _slip_notes(kit: Kit) -> Iterator[str]:
    if kit.backs:
        yield _("Slips have no backs, so print them on one side.")
    for game in games_in(kit):
        yield from game.slip_notes(kit)
