"""A workbook's archive and its XML, streamed within the limits."""

from collections.abc import Iterator
from io import BytesIO
from typing import IO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from truehue import limits
from truehue.errors import InputError
from truehue.reading.formats.tabs import damaged, too_much
from truehue.words import _

_MOST_ELEMENTS = 5_000_000  # the largest game's export has up to four million
_CHUNK = 65_536

Element = tuple[str, dict[str, str], str]  # its tag, its attributes and its text


def open_archive(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.UNPACKED_MEGABYTES * limits.MEGABYTE:
        raise InputError(
            _(
                "A workbook can be at most {most} MB unpacked. Copy the cells that matter into a new one.",
                most=limits.UNPACKED_MEGABYTES,
            )
        )
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise damaged()
    return archive


class XmlReader:
    """Reads the parts of one workbook, which share one limit."""

    def __init__(self) -> None:
        self._elements_left = _MOST_ELEMENTS

    def elements(self, part: IO[bytes], is_prose: bool = False) -> Iterator[Element]:
        """Each element as it ends. In prose, it also has the text that came just before it began."""
        begun: list[dict[str, str]] = []
        ended: list[Element] = []
        text: list[str] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            begun.append(attributes)
            if not is_prose:
                text.clear()

        def end(tag: str) -> None:
            ended.append((tag.rpartition(":")[2], begun.pop(), "".join(text)))
            text.clear()

        def refuse(*doctype: object) -> None:
            raise damaged()  # no workbook declares entities, which can swell without bound

        parser = expat.ParserCreate()
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = text.append
        parser.StartDoctypeDeclHandler = refuse
        with part:
            bytes_in_one_element = 0
            while chunk := part.read(_CHUNK):
                parser.Parse(chunk)
                self._elements_left -= len(ended)
                bytes_in_one_element = 0 if ended else bytes_in_one_element + len(chunk)
                if self._elements_left < 0 or bytes_in_one_element > limits.MEGABYTE or len(begun) > 100:
                    raise too_much()
                yield from ended
                ended.clear()
            parser.Parse(b"", True)
            yield from ended
