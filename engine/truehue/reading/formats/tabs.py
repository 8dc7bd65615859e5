"""One sheet of a workbook, whatever its format, and the refusals that all formats share."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.parsers import expat
from zipfile import BadZipFile

from truehue import limits
from truehue.errors import InputError
from truehue.words import _, number

MOST_COLUMNS = 16_384  # a spreadsheet's own limit
# Double Colors may take two rows a player and round, and there is room for titles.
MOST_ROWS = 2 * limits.PLAYERS * limits.ROUNDS + 1_000
MOST_CELLS = 2_000_000

_DAMAGE = (BadZipFile, expat.ExpatError, struct.error, zlib.error)
_NONSENSE = (ArithmeticError, AssertionError, EOFError, LookupError, OSError, RuntimeError, ValueError)

Cells = tuple[int, dict[int, str]]  # a row's number from 1, and its cells by column from 0


class Merge(NamedTuple):
    """A merged range, with its last row and its last column."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Tab:
    """`merges` and `hidden` are complete once `rows` has been gone through."""

    title: str = ""
    rows: Iterable[Cells] = ()
    merges: list[Merge] = field(default_factory=list)
    hidden: list[range] = field(default_factory=list)  # of rows


def too_much() -> InputError:
    return InputError(
        _(
            "This workbook holds far more than the limit of {players} players and {rounds} rounds "
            "calls for. Copy the cells that matter into a new one.",
            players=number(limits.PLAYERS),
            rounds=limits.ROUNDS,
        )
    )


def damaged() -> InputError:
    return InputError(_("This workbook is damaged. Open it, and save it again as .xlsx or CSV."))


def locked() -> InputError:
    return InputError(_("This file has a password. Open it, and save a copy without one."))


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _DAMAGE + _NONSENSE as error:
        raise damaged() from error
