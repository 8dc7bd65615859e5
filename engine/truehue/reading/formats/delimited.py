"""Text with commas, semicolons or tabs, as rows of cells and back."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from truehue import limits
from truehue.errors import InputError
from truehue.reading.formats.resaved import restored
from truehue.reading.guarding import guarded
from truehue.reading.headings import roles_in
from truehue.reading.lookalikes import FORMAT, FORMAT_HEADING, looks_like_a_value
from truehue.words import _, number

SEPARATORS = "\t;,"

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_MOST_LINES = 1_048_576  # a spreadsheet's own limit
_LONGEST_LINE = 1_000_000
_END = "\uffff"  # a last line of our own, which only an open quotation mark swallows


def split(text: str, separators: str) -> tuple[str, Iterator[tuple[int, dict[int, str]]]]:
    """The separator in use, and the rows with their numbers. Like Excel, this hides a `sep=` line."""
    if declared := re.match(r'"?sep=([\t;,|])"?[\t;, ]*(\r\n?|\n)', text, re.IGNORECASE):
        return declared[1], _rows(text[declared.end() :], declared[1])
    if "," in separators:
        text = restored(text)
    separator = max(separators, key=lambda separator: _fit(text[:100_000], separator))
    return separator, _rows(text, separator)


def csv_bytes(rows: Sequence[Sequence[object]]) -> bytes:
    """CSV as Excel expects it: with a byte-order mark, CRLF, and no text that it would act on or change."""
    texts = {cell for row in rows for cell in row if isinstance(cell, str)}
    lookalikes = set(filter(looks_like_a_value, texts))
    if lookalikes:
        rows = [[*rows[0], FORMAT_HEADING], *([*row, FORMAT] for row in rows[1:])]
    written: dict[object, str] = {cell: f"'{cell}" if cell in lookalikes else guarded(cell) for cell in texts}
    text = io.StringIO()
    csv.writer(text).writerows([written.get(cell, cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


class _Fit(NamedTuple):
    """How well a separator suits a text. The earlier fields count first."""

    headings: int
    is_parted_by_tabs: bool  # nobody types a tab inside a name or a sentence
    rows_of_one_width: int
    occurs: bool


def _fit(text: str, separator: str) -> _Fit:
    rows: list[list[str]] = []
    with suppress(InputError):
        for _row, cells in islice(_rows(text, separator), 50):
            if max(cells) > 0 or roles_in(cells.values()):
                rows.append(list(cells.values()))
    widths = Counter(len(row) for row in rows)
    return _Fit(
        headings=max([0, *map(_heading_points, rows)]),
        is_parted_by_tabs=separator == "\t" and any(width > 1 for width in widths),
        rows_of_one_width=max(widths.values(), default=0),
        occurs=separator in text,
    )


def _heading_points(row: list[str]) -> int:
    """Two for each known heading, and one less for a heading that stands alone."""
    points = 2 * len(roles_in(row[:100]))
    return points - 1 if len(row) == 1 else points


def _rows(text: str, separator: str) -> Iterator[tuple[int, dict[int, str]]]:
    # In a plain list, a line may well begin with a quotation.
    quotation = re.search(r'^"[^"\n]+" *[^"\s]', text, re.MULTILINE)
    literal = quotation and not re.search(f'"[{separator}]|[{separator}] ?"', text)
    reader = csv.reader(
        chain(_lines(text), [_END]),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
    )
    row = 0
    try:
        for row, cells in enumerate(reader, 1):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith("\n" + _END):
                break
            if any(cells):
                yield row, {column: cell for column, cell in enumerate(cells) if cell}
    except csv.Error:
        raise InputError(
            _(
                "Row {row} has a quotation mark that is never closed, or a cell far over the limit of "
                "{name} characters for a name and {subject} for a subject. Close or shorten it.",
                row=row + 1,
                name=limits.NAME_CHARACTERS,
                subject=limits.PROMPT_CHARACTERS,
            )
        ) from None
    raise InputError(
        _("Row {row} has a quotation mark that is never closed. Close it, or delete it.", row=row)
    )


def _lines(text: str) -> Iterator[str]:
    for count, line in enumerate(_LINE.finditer(text), 1):
        if count > _MOST_LINES:
            raise InputError(
                _("A sheet can have at most {most} lines. Delete the empty ones.", most=number(_MOST_LINES))
            )
        if line.end() - line.start() > _LONGEST_LINE:
            raise InputError(
                _(
                    "Line {line} is over the limit of {most} characters. Shorten it.",
                    line=count,
                    most=number(_LONGEST_LINE),
                )
            )
        yield line[0].rstrip("\r\n") + "\n"
