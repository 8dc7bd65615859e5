"""Which key was meant, whatever the keyboard's layout. Typed text does not come this way."""

import re
import unicodedata

_PUNCTUATION = {"Comma": ",", "Period": ".", "Minus": "-", "NumpadDecimal": "."}
_LAST_LATIN = "\u024f"
_AZERTY_DIGITS = "à&é\"'(-è_ç"


def is_bare_digit(key: str, code: str) -> bool:
    """Whether a digit's key was pressed without the Shift that AZERTY and Czech keyboards want for it."""
    return code.startswith("Digit") and (key.isalpha() or key == _AZERTY_DIGITS[int(code[-1])]) and key != "-"


def as_meant(key: str, code: str, *, shift: bool, bare_digits: bool) -> str:
    """Give the key that was meant, from what was typed and its `code` on an American keyboard.

    AZERTY has its minus under the 6, so that is a 6 only for somebody who types digits without Shift.
    """
    if re.fullmatch(r"Numpad\d", code) or is_bare_digit(key, code):
        return code[-1]
    if (key, code) == ("-", "Digit6") and bare_digits:
        return "6"
    if len(key) == 1 and key.isdecimal():
        return str(unicodedata.decimal(key))
    is_latin = len(key) == 1 and key.isalpha() and key <= _LAST_LATIN
    is_ours = key == "?" or (key in (",", ".") and not shift)  # AZERTY and Dvorak have them among the letters
    if is_latin or is_ours:
        return key
    if re.fullmatch("Key[A-Z]", code):
        return code[-1]
    if key > _LAST_LATIN or (key, code) == (")", "Minus") or code == "NumpadDecimal":
        return _PUNCTUATION.get(code, key)
    return key
