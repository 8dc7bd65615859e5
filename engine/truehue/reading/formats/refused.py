"""Files that are no sheet, told by their first bytes, and what to do with each."""

import re

from truehue.errors import InputError
from truehue.storage.saved_game import SIGNATURE
from truehue.words import _

_DOCUMENT = rb"%PDF-|\{\\rtf"
_PICTURE = rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp|II\*\0|MM\0\*|BM....\0\0\0\0"


def refuse_other_formats(data: bytes) -> None:
    refusals = {
        _DOCUMENT: _(
            "This is a PDF or RTF document, not a sheet. "
            "Type or paste its text into a spreadsheet, and save that as .xlsx or CSV."
        ),
        _PICTURE: _(
            "This is a picture, not a sheet. "
            "Type or paste its text into a spreadsheet, and save that as .xlsx or CSV."
        ),
        re.escape(SIGNATURE): _("This is a saved game, not a sheet. Export it as .xlsx or CSV first."),
    }
    for signature, refusal in refusals.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(refusal)
