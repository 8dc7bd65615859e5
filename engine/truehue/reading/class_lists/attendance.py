"""Who in an export is not coming, in the export's own words."""

import re

from truehue.reading.columns.header import Sheet
from truehue.reading.grid import Row
from truehue.reading.headings import any_of, plain

_NOT_COMING = re.compile(
    "not (attending|going|coming|approved|enrolled)|"
    "(.* )?(cant|cannot|wont|unable to) (come|attend|make it).*|"
    "wait ?list(ed)?|(on )?(the )?waiting list|"
    + any_of(
        "declined, denied, rejected, canceled, cancelled, refunded, deleted, transferred, transferred out, "
        "void, voided, regrets, withdrawn, dropped, unenrolled, inactive, abgelehnt, abgesagt, storniert, "
        "warteliste, abgemeldet, annulé, annulée, refusé, refusée, décliné, remboursé, liste d'attente, "
        "cancelado, cancelada, rechazado, rechazada, reembolsado, no asistirá, lista de espera, baja, "
        "recusado, annullato, rifiutato, geannuleerd, afgemeld, geweigerd"
    )
)
_NO = re.compile("(no|nein|non|nee|nao)( (i|sorry|thanks) ?.*)?")
_NOT_YET = re.compile("invited|pending approval")
# “Declined” says that somebody is not coming under these too, though “No” may answer any question.
_REPLY = re.compile(any_of("response, reply, attendance, going, antwort, réponse, respuesta, stato, état"))


def not_coming(sheet: Sheet) -> set[int]:
    """The numbers of their rows."""
    statuses = sheet.columns("status")
    replies = [column for column in sheet.header.cells if _REPLY.fullmatch(plain(sheet.header[column][:80]))]

    def saying(words: re.Pattern[str], columns: list[int]) -> set[int]:
        def says(row: Row) -> bool:
            return any(words.fullmatch(plain(row[column][:100])) for column in columns)

        return {row.number for row in sheet.rows if says(row)}

    absent = saying(_NOT_COMING, statuses + replies) | saying(_NO, statuses)
    undecided = saying(_NOT_YET, statuses)
    # Until somebody has a place, the list is of those who are invited.
    return absent | undecided if len(absent | undecided) < len(sheet.rows) else absent
