"""Text that a spreadsheet would take for a date, a time, a number or a truth value, and so change.

Format 1 wrote such text bare, so there the apostrophe of '24-25 is part of the name. A CSV that guards it
therefore says `2` in a `format` column. Whatever is guarded today must be unguarded for ever.
"""

import re

from truehue import vocabulary
from truehue.reading.guarding import guarded
from truehue.text import plain

FORMAT_HEADING, FORMAT = "format", 2

MONTH_WORDS = frozenset(month[:length] for month in vocabulary.words("months") for length in (3, 4, None))
_KEPT_NUMBER = re.compile("[0-9]{1,11}")  # a longer one is shown, and saved, as 1.23E+11
_IN_NO_VALUE = re.compile(r"[^-+\w .,:/%()$€£¥]")
_EXPONENT_OR_HOUR = re.compile(r"(?i)(?<=[\d.,])e(?=[-+]?\d)|(?<=\d)( ?[ap]m| [ap])$")


def looks_like_a_value(text: str) -> bool:
    """Text that only looks guarded counts too, so that exactly one apostrophe always comes off."""
    if guarded(text) != text:
        return False
    bare = text.lstrip("'")
    if bare.casefold() in vocabulary.words("true_and_false"):
        return True
    if _KEPT_NUMBER.fullmatch(bare) or not re.search(r"\d", bare) or _IN_NO_VALUE.search(bare):
        return False
    words = re.findall(r"[^\d ]+", plain(_EXPONENT_OR_HOUR.sub(" ", bare)))
    return len(words) <= 1 and MONTH_WORDS.issuperset(words)


def without_guard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and looks_like_a_value(cell) else cell
