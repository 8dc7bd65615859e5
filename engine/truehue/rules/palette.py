"""The colors of the cards."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass

from truehue import limits
from truehue.errors import InputError
from truehue.text import as_name
from truehue.words import _, in_every_language, pgettext


@dataclass(frozen=True)
class Color:
    name: str
    hex: str
    key: str


Palette = tuple[Color, ...]

BLACK, WHITE = "#000000", "#FFFFFF"

# The order is part of the printed cards, so it never changes.
STANDARD: Palette = (
    Color("Red", "#D8141B", "R"),
    Color("Orange", "#FF7C00", "O"),
    Color("Yellow", "#FFF020", "Y"),
    Color("Lime", "#57E31B", "L"),
    Color("Green", "#127A32", "G"),
    Color("Sky", "#5CCCFF", "S"),
    Color("Blue", "#0053D4", "B"),
    Color("Purple", "#880096", "P"),
    Color("Pink", "#FF85C0", "I"),
    Color("Brown", "#6A3909", "N"),
    Color("Black", "#111111", "K"),
    Color("Gray", "#656565", "A"),
    Color("White", "#FFFFFF", "W"),
    Color("Silver", "#A7A7AB", "V"),
    Color("Gold", "#B59418", "D"),
)

_SHADES = (3, 5, 9, 13, 14)  # Lime, Sky, Brown, Silver and Gold
_PLACES = (1, 6, 4, 2, 8, 0)
# The six places at a True Colors table: orange, blue, green, yellow, pink, red.
PLACES: Palette = tuple(STANDARD[index] for index in _PLACES)
FESTIVE: Palette = (*PLACES, STANDARD[5], STANDARD[7], STANDARD[3])  # for where a color only decorates


def standard() -> Palette:
    """The standard colors, with the names and key letters of the current language."""
    # For translators: short names, each with a key of its own from A to Z.
    # Orange, Blue, Green, Yellow, Pink and Red must not take a key of the guesses.
    written = pgettext(
        "colors and their keys",
        "Red R, Orange O, Yellow Y, Lime L, Green G, Sky S, Blue B, Purple P, Pink I, Brown N, Black K, "
        "Gray A, White W, Silver V, Gold D",
    )
    named = (each.strip().rpartition(" ") for each in written.split(","))
    return tuple(
        Color(name, color.hex, key) for (name, _space, key), color in zip(named, STANDARD, strict=True)
    )


def places() -> Palette:
    """The colors of the six places at a True Colors table, in the current language."""
    colors = standard()
    return tuple(colors[index] for index in _PLACES)


def beyond_the_plain_ten(palette: Palette) -> tuple[int, ...]:
    """The standard colors that a show of hands leaves out. A palette of one's own keeps all of its."""
    is_standard = [color.hex for color in palette] == [color.hex for color in STANDARD]
    return _SHADES if is_standard else ()


def translated(palette: Palette) -> Palette:
    """Translate a usual palette of any language into the current one. Any other is returned as it is."""
    for usual in (standard, places):
        if [color.hex for color in palette] == [color.hex for color in usual()]:
            return usual() if palette in in_every_language(usual) else palette
    return palette


def make_color(name: str, hex: str, key: str = "") -> Color:
    """Check and tidy a color. Its key may still be empty: `make_palette` finds one."""
    name, key = as_name(name), key.strip().upper()
    found = re.fullmatch(r"#?([0-9A-F]{6}|[0-9A-F]{3})", hex.strip().upper())
    if not name:
        raise InputError(_("A color has no name. Give it one."))
    if re.search("[+;]", name):
        raise InputError(
            _("The color “{name}” has + or ; in its name, which part two colors. Rename it.", name=name)
        )
    if not found:
        raise InputError(_("“{hex}” is no hex value for {name}. Write it like #D8141B.", hex=hex, name=name))
    if key and not re.fullmatch("[A-Z]", key):
        raise InputError(
            _("“{key}” cannot be the key for {name}. Use one letter from A to Z.", key=key, name=name)
        )
    digits = found[1]
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return Color(name, f"#{digits}", key)


def make_palette(colors: Sequence[Color], reserved: str = "") -> Palette:
    """Check the colors as a palette, and give each a key that is not in `reserved`."""
    limits.check_colors(len(colors))
    if len(colors) < 2:
        raise InputError(_("A palette needs at least 2 colors. Add more."))
    names: set[str] = set()
    taken = set(reserved)
    for color in colors:
        if color.name.casefold() in names:
            raise InputError(_("Two colors are called {name}. Rename one.", name=color.name))
        if color.key and color.key in taken:
            raise InputError(
                _(
                    "The key {key} for {name} is already in use. Choose another.",
                    key=color.key,
                    name=color.name,
                )
            )
        names.add(color.name.casefold())
        taken.add(color.key)
    return with_keys(colors, reserved)


def with_keys(colors: Sequence[Color], reserved: str) -> Palette:
    """Give a key to each color that has none: its usual one, a letter of its name, or any that is left."""
    usual = {color.name.casefold(): color.key for color in (*STANDARD, *standard())}
    usual_keys = [usual.get(color.name.casefold(), "") for color in colors]
    initials = [color.name[:1].upper() for color in colors]
    any_letters = [color.name.upper() + string.ascii_uppercase for color in colors]

    keys = [color.key for color in colors]
    free = set(string.ascii_uppercase) - {*reserved, *keys}
    for wishes in (usual_keys, initials, any_letters):
        for index, letters in enumerate(wishes):
            if not keys[index]:
                keys[index] = next((letter for letter in letters if letter in free), "")
                free.discard(keys[index])
    return tuple(Color(color.name, color.hex, key) for color, key in zip(colors, keys, strict=True))


def ink_on(hex: str) -> str:
    """Return black or white, whichever has the higher WCAG contrast on this color."""
    channels = (int(hex[start : start + 2], 16) / 255 for start in (1, 3, 5))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    contrast_with_black = (luminance + 0.05) / 0.05
    contrast_with_white = 1.05 / (luminance + 0.05)
    return BLACK if contrast_with_black >= contrast_with_white else WHITE
