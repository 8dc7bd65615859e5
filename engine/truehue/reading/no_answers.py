"""What forms, polls and people write in a cell where there is no answer."""

import re

from truehue import vocabulary

# Letters with another mark between them, such as “N + A”, are two key letters.
_SHORT = re.compile(r"[(\[#]?(n ?[/.] ?[ad]|k\. ?a|n/v)\.?[)\]]?")
# Qualtrics writes -99 for a question that was seen and left open.
_MARKS = re.compile(r"[-‐‑‒–—―−_./\\?…·•∅ ]+|-99")


def is_a_mark(cell: str) -> bool:
    return bool(_MARKS.fullmatch(cell))


def means_none(cell: str) -> bool:
    """Whether it is a word like “none”, which in True Colors may be a guess."""
    return vocabulary.says("none", cell)


def is_no_answer(cell: str) -> bool:
    if len(cell) > 60:
        return False
    return (
        is_a_mark(cell)
        or means_none(cell)
        or bool(_SHORT.fullmatch(cell.casefold()))
        or vocabulary.says("no_answer", cell)
    )
