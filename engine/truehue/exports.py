"""A game as a file for other programs, or to print."""

from typing import get_args

from truehue import keepsakes
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.names import anonymous_pair
from truehue.paper.kit import Paper
from truehue.report import write_report
from truehue.results.file_names import file_name
from truehue.results.outcomes import Scored
from truehue.sheets.writing import write_csv, write_workbook
from truehue.words import _

__all__ = ["ENDINGS", "export_notes", "exported", "file_name"]

ENDINGS = (".pdf", ".csv", ".xlsx", ".html")


def exported(
    game: Game,
    ending: str,
    *,
    anonymous: bool = False,
    beside: Game | None = None,
    certificates: bool = False,
    paper: Paper = "a4",
) -> bytes:
    if certificates and ending != ".pdf":
        raise InputError(_("Certificates come only as a PDF. End the name in .pdf."))
    if certificates and not game.rules.has_players:
        raise InputError(_("A show of hands has no names, so it has no certificates. Export its recap."))
    if ending not in ENDINGS:
        raise InputError(
            _(
                "truehue cannot write “{ending}” files. End the name in .pdf, .csv, .xlsx or .html.",
                ending=ending,
            )
        )
    if paper not in get_args(Paper):
        raise InputError(_("“{paper}” is no paper size. Use “a4” or “letter”.", paper=paper))
    if not Scored(game).played:
        raise InputError(_("No round is wholly entered yet, so there is nothing to export. Enter one first."))
    if anonymous:
        game, beside = anonymous_pair(game, beside)
    if certificates:
        return keepsakes.write_certificates(game, paper)
    if ending == ".pdf":
        return keepsakes.write_recap(game, paper)
    if ending == ".html":
        return write_report(Scored(game, beside))
    return write_csv(game) if ending == ".csv" else write_workbook(game)


def export_notes(game: Game, ending: str, *, anonymous: bool = False) -> list[str]:
    """Where such a file differs from what one might expect."""
    return keepsakes.notes(game) if ending == ".pdf" and not anonymous else []
