"""PDFs to take home: the recap, and the certificates."""

from dataclasses import replace

from truehue.game.model import Game
from truehue.paper.printing.kit import Paper
from truehue.pdf.fonts import can_print
from truehue.results.outcomes import Scored
from truehue.results.recap import recap
from truehue.text import distinct, listing
from truehue.words import _


def write_recap(game: Game, paper: Paper) -> bytes:
    from truehue.exports.keepsakes import recap_page

    return recap_page.draw(recap(Scored(_with_printable_names(game))), paper)


def write_certificates(game: Game, paper: Paper) -> bytes:
    from truehue.exports.keepsakes import certificates

    return certificates.draw(Scored(_with_printable_names(game)), paper)


def notes(game: Game) -> list[str]:
    """Say which names the PDFs replace with seat numbers, for want of a font."""
    names = [player.name for player in game.players if not can_print(player.name)]
    if not names:
        return []
    return [
        _(
            "This computer has no font for some names, so a PDF has their seat numbers instead: {names}.",
            names=listing(names),
        )
    ]


def _with_printable_names(game: Game) -> Game:
    names = distinct(p.name if can_print(p.name) else _("Seat {seat}", seat=p.seat) for p in game.players)
    players = (replace(player, name=name) for player, name in zip(game.players, names, strict=True))
    return replace(game, players=tuple(players))
