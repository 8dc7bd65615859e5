"""The keys while hands are counted."""

from truehue_dashboard.control import commands as c
from truehue_dashboard.control.keys.boards import DIGITS, PadKey

ONE_HAND = {"+": 1, "ArrowUp": 1, "-": -1, "ArrowDown": -1}


def of_a_count(key: str) -> c.Command | None:
    """What a key means while hands are counted. Punctuation only parts the counts, as in “b: 97. g: 21”."""
    if key in ONE_HAND:
        return c.AddHands(ONE_HAND[key])
    if key in DIGITS:
        return c.TypeDigit(int(key))
    return c.TypeLetter(key) if key.isalpha() else c.EndEntry()


def keypad() -> list[PadKey]:
    return [PadKey(digit, "", c.TypeDigit(int(digit))) for digit in "1234567890"]
