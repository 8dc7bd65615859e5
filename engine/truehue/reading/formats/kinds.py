"""Which kind of workbook a file is, told by its content."""

import re

from truehue.errors import InputError
from truehue.reading.formats.decoding import decode
from truehue.reading.formats.markup import open_archive
from truehue.reading.formats.ods import is_ods, read_ods
from truehue.reading.formats.tabs import Tab, refusing_damage
from truehue.reading.formats.web_pages import read_web_page
from truehue.reading.formats.xls import read_xls
from truehue.reading.formats.xlsx import Workbook, workbook_path
from truehue.reading.formats.xml_2003 import read_xml_2003
from truehue.words import _

_ARCHIVE = (b"PK\3\4", b"PK\5\6")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(
    rb"[\xef\xbb\xbf\xfe\xff\s]*<(\?xml|!doctype|!--|(html|head|meta|style|body|div|h[1-6]|table|workbook)[\s>])",
    re.IGNORECASE,
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((*_ARCHIVE, _OLD_OFFICE)) or bool(_MARKUP.match(_start(data)))


def read_tabs(data: bytes) -> tuple[list[Tab], list[str]]:
    """A workbook's visible sheets, and the notes on how they were read."""
    with refusing_damage():
        if data.startswith(_OLD_OFFICE):
            return read_xls(data), []
        if data.startswith(_ARCHIVE):
            return _archived_tabs(data), []
        if re.search(rb"<(\w+:)?Workbook[\s>]", _start(data)):
            return read_xml_2003(data), []
        text, notes = decode(data, is_a_web_page=True)
        return read_web_page(text), notes


def _start(data: bytes) -> bytes:
    """Without its zero bytes, the markup of a file in UTF-16 is ASCII too."""
    return data[:4096].replace(b"\0", b"")


def _archived_tabs(data: bytes) -> list[Tab]:
    archive = open_archive(data)
    if path := workbook_path(archive):
        return Workbook(archive, path).tabs()
    if is_ods(archive):
        return read_ods(archive)
    raise InputError(
        _(
            "truehue cannot read this kind of file, such as .numbers, .docx or .zip. "
            "Open it in its own program, and save or export it as .xlsx or CSV."
        )
    )
