"""The cells of an .xls or .ods workbook, as python-calamine reads them."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from truehue import limits
from truehue.errors import InputError
from truehue.reading.formats.tabs import Cells, Tab, damaged, too_much
from truehue.words import _, number

_PROGRAM = Path(__file__).with_name("calamine_process.py")
_MOST_SECONDS = 60
_MOST_AREA = 4_000_000


def check_area(cells: int) -> None:
    """calamine sets memory aside for every cell from A1 to a sheet's last, on hidden sheets too."""
    if cells > _MOST_AREA:
        raise InputError(
            _(
                "An .xls or .ods workbook can span at most {most} cells, the empty ones included. "
                "Delete any far-off cells, or save it as .xlsx.",
                most=number(_MOST_AREA),
            )
        )


def with_cells(data: bytes, surveyed: list[Tab]) -> list[Tab]:
    """The visible sheets. calamine tells no hidden rows, so those come from a survey of every sheet."""
    sheets: list[tuple[str, Tab, list[bytes]]] = []
    for line in _run(data).splitlines():
        if line.startswith(b"{"):
            sheet = json.loads(line)
            sheets.append((sheet["title"], surveyed[sheet["index"]], []))
        else:
            sheets[-1][2].append(line)
    return [Tab(title, _rows(lines, dict(tab.rows)), tab.merges, tab.hidden) for title, tab, lines in sheets]


def _rows(lines: list[bytes], errors: dict[int, dict[int, str]]) -> Iterator[Cells]:
    """calamine leaves a cell such as #N/A empty, and it must not pass for an empty one."""
    for line in lines:
        row, cells = json.loads(line)
        yield row, dict(sorted((dict(cells) | errors.get(row, {})).items()))


def _run(data: bytes) -> bytes:
    # Either flag keeps our modules from hiding Python's own. -I is passed on, as the Windows zip has it.
    command = [sys.executable, "-I" if sys.flags.isolated else "-P", str(_PROGRAM)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise too_much() from None
    if b"ModuleNotFoundError" in done.stderr:
        raise ModuleNotFoundError("python-calamine is not installed")
    if done.returncode:
        raise damaged() from RuntimeError(done.stderr.decode(errors="replace"))
    if len(done.stdout) > limits.UNPACKED_MEGABYTES * limits.MEGABYTE:
        raise too_much()
    return done.stdout
