"""The apostrophe that keeps a spreadsheet from taking text for a formula, an error, a link or a number.

Exports of format 1 depend on this pattern: whatever it matches today, `unguarded` must match for ever.
"""

import re

# Text that only looks guarded is guarded too, so that exactly one apostrophe always comes off.
_RISKY = re.compile(
    r"'*([-=+@－＝＋＠]|#(N/A|[A-Z/0]+[!?])$|https?://|www\.|(0[0-9]+|[0-9]+\.0+)$)", re.IGNORECASE
)


def guarded(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell


def whole_label(cell: str) -> str:
    """A table's or team's name, in which an unguarded 3.0 is 3."""
    number = re.fullmatch(r"([0-9]+)\.0+", cell)
    return number[1] if number else unguarded(cell)
