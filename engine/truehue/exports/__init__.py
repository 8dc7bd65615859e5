"""A game as a file for other programs, or to print."""

from collections.abc import Collection, Sequence
from typing import Any, get_args

from truehue.errors import InputError
from truehue.exports import keepsakes
from truehue.exports.anonymous import anonymous_together
from truehue.exports.report import write_comparison, write_report
from truehue.exports.sheets import check_played, write_csv, write_workbook
from truehue.exports.workbooks import workbook_bytes
from truehue.game.model import Game
from truehue.paper.printing.kit import Paper
from truehue.reading.formats.delimited import csv_bytes
from truehue.results import comparison
from truehue.results.file_names import file_name
from truehue.results.outcomes import Scored
from truehue.words import _

__all__ = ["ENDINGS", "export_notes", "exported", "exported_comparison", "file_name"]

ENDINGS = (".pdf", ".csv", ".xlsx", ".html")


def exported(
    game: Game,
    ending: str,
    *,
    anonymous: bool = False,
    other_names: Collection[str] = (),
    beside: Sequence[Game] = (),
    certificates: bool = False,
    paper: Paper = "a4",
    translates_tabs: bool = False,
) -> bytes:
    """Return the game as a file with this ending. Raise `InputError` for choices that do not fit."""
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
    check_played(Scored(game))
    if anonymous:
        game, *beside = anonymous_together([game, *beside], other_names=other_names)
    if certificates:
        return keepsakes.write_certificates(game, paper)
    if ending == ".pdf":
        return keepsakes.write_recap(game, paper)
    if ending == ".html":
        return write_report(Scored(game, tuple(beside)))
    return write_csv(game) if ending == ".csv" else write_workbook(game, translates_tabs=translates_tabs)


def exported_comparison(games: Sequence[Game], ending: str) -> bytes:
    if ending not in (".html", ".csv", ".xlsx"):
        raise InputError(
            _(
                "truehue cannot write a comparison as “{ending}”. End the name in .html, .csv or .xlsx.",
                ending=ending,
            )
        )
    compared = comparison.checked(games)
    if ending == ".html":
        return write_comparison(compared)
    rows: list[Sequence[Any]] = [comparison.COLUMNS]
    rows += [[round(cell, 6) if isinstance(cell, float) else cell for cell in row] for row in compared.rows()]
    return csv_bytes(rows) if ending == ".csv" else workbook_bytes({"Shares": rows})


def export_notes(game: Game, ending: str, *, anonymous: bool = False) -> list[str]:
    """List what such a file lacks, such as names for which there is no font."""
    return keepsakes.notes(game) if ending == ".pdf" and not anonymous else []
