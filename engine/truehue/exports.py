"""A game as a file for other programs."""

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.names import anonymous_pair
from truehue.report import write_report
from truehue.results.file_names import file_name
from truehue.results.outcomes import Scored
from truehue.sheets.writing import write_csv, write_workbook
from truehue.words import _

__all__ = ["ENDINGS", "exported", "file_name"]

ENDINGS = (".csv", ".xlsx", ".html")


def exported(game: Game, ending: str, *, anonymous: bool = False, beside: Game | None = None) -> bytes:
    if ending not in ENDINGS:
        raise InputError(
            _("truehue cannot write “{ending}” files. End the name in .csv, .xlsx or .html.", ending=ending)
        )
    if not Scored(game).played:
        raise InputError(_("No round is wholly entered yet, so there is nothing to export. Enter one first."))
    if anonymous:
        game, beside = anonymous_pair(game, beside)
    if ending == ".html":
        return write_report(Scored(game, beside))
    return write_csv(game) if ending == ".csv" else write_workbook(game)
