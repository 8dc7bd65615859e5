"""Encoding a slip's seat, rounds and player in its four corner markers and its strip of cells.

Printed slips must read in every later release, so none of this changes.
"""

from binascii import crc_hqx
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

from truehue import limits
from truehue.game.ways.colorful import SLIP_ROUNDS
from truehue.paper.markers import SLIP_CORNERS

SEATS = 1_000
LAST_ROUND = 32 * SLIP_ROUNDS
CELLS_A_LINE, STRIP_LINES = 14, 3
_CRC_START = 0x84CF  # two zero bytes turn it into 0xFFFF, where the CRC of a strip of two lines starts


@dataclass(frozen=True)
class SlipCode:
    """What a slip's markers and strip say.

    `rows` is the number of colors. `due` is the marks in a column, or 0 if it was printed for no game.
    `owner` is the `member_check` of the player that it was printed for.
    """

    seat: int
    first_round: int
    rows: int
    due: int
    owner: int = 0

    @property
    def fits(self) -> bool:
        """Whether the seat and the round are small enough to encode."""
        return self.seat <= SEATS and self.first_round <= LAST_ROUND

    @property
    def ids(self) -> list[int]:
        """The marker ids, clockwise from the top left: the seat's three digits, and a check digit."""
        digits = [int(digit) for digit in f"{self.seat - 1:03}"]
        digits.append(-sum(digits) % 10)
        return [ids[digit] for ids, digit in zip(SLIP_CORNERS, digits, strict=True)]

    @property
    def strip(self) -> list[bool]:
        """The strip's cells, true for black: 12 bits of data, a 16-bit CRC, and 14 bits for the owner.

        The CRC covers the seat too, so the seat is still checked when a marker is hidden. It covers
        the owner, so a third line that is hidden does not pass for one that was left blank.
        """
        facts = f"{self.first_round // SLIP_ROUNDS:05b}{self.rows:05b}{self.due:02b}"
        check = crc_hqx(b"".join(n.to_bytes(2) for n in (self.owner, self.seat, int(facts, 2))), _CRC_START)
        return [bit == "1" for bit in f"{facts}{check:016b}{self.owner:014b}"]


def member_check(member: str) -> int:
    """Shorten a player's lasting id to a number from 1 to 16,383. Without an id, return 0."""
    return int.from_bytes(sha256(member.encode()).digest()) % (2**CELLS_A_LINE - 1) + 1 if member else 0


def corner_of(id: int) -> int | None:
    """Return which corner of a slip this marker belongs in, or None if it is not a slip's."""
    return next((corner for corner, ids in enumerate(SLIP_CORNERS) if id in ids), None)


def decoded(ids: Mapping[int, int], strip: Sequence[bool]) -> SlipCode | None:
    """Decode a slip from its strip and its three or four ids, by corner. Return None if a check fails."""
    digits = {corner: SLIP_CORNERS[corner].index(id) for corner, id in ids.items()}
    hidden = -sum(digits.values()) % 10
    hundreds, tens, ones = (digits.get(corner, hidden) for corner in range(3))
    bits = "".join("1" if black else "0" for black in strip)
    code = SlipCode(
        seat=100 * hundreds + 10 * tens + ones + 1,
        first_round=int(bits[:5], 2) * SLIP_ROUNDS + 1,
        rows=int(bits[5:10], 2),
        due=int(bits[10:12], 2),
        owner=int(bits[-CELLS_A_LINE:], 2),
    )
    is_checked = code.strip == list(strip) and set(ids.values()) <= set(code.ids)
    return code if is_checked and 2 <= code.rows <= limits.COLORS and code.due <= 2 else None
