"""The keys while hands are counted."""

from truehue_dashboard import commands as c
from truehue_dashboard.keys.boards import DIGITS, PadKey

ONE_HAND = {"+": 1, "ArrowUp": 1, "-": -1, "ArrowDown": -1}


def of_a_count(key: str) -> c.Command | None:
    """People type “b 97, g 21”, so a space is no Next here, and punctuation means nothing."""
    if key in ONE_HAND:
        return c.AddHands(ONE_HAND[key])
    if key in DIGITS:
        return c.TypeDigit(int(key))
    return c.TypeLetter(key) if key.isalpha() else None


def keypad() -> list[PadKey]:
    return [PadKey(digit, "", c.TypeDigit(int(digit))) for digit in "1234567890"]
