"""The extra columns that carry a game's colors and settings, both ways. This is part of format 1."""

import re
from collections.abc import Collection
from dataclasses import replace

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game, Settings
from truehue.rules.palette import STANDARD, Color, Palette, make_color, make_palette
from truehue.rules.true_colors import Ties
from truehue.sheets.answers import Colors, joined, one_of, parts
from truehue.sheets.columns import Sheet
from truehue.sheets.grid import quoted
from truehue.sheets.headings import Role

# These are long, so they stand in the first row only.
ONCE = ("removed", "palette")

_YES_OR_NO = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_TIES: dict[str, Ties] = {"shared": "shared", "nobody": "nobody"}


def extras_of(game: Game, sizes: Collection[int]) -> dict[str, str]:
    """What cannot be told from the cards, given how many of them players laid at a time."""
    settings = game.settings
    unclear = set(sizes) != {2} if settings.double else 2 in sizes
    palette = "; ".join(f"{color.name} {color.hex} {color.key}" for color in game.palette)
    extras = {
        "ties": settings.ties if settings.ties != Settings().ties else "",
        "double": ("yes" if settings.double else "no") if unclear else "",
        "cards_return": "yes" if settings.cards_return else "",
        "removed": joined(game.palette[index].name for index in game.removed),
        "palette": palette if game.palette != game.words.palette else "",
    }
    return {heading: text for heading, text in extras.items() if text}


def read_settings(sheet: Sheet) -> Settings:
    settings = Settings(cards_return=bool(read_switch(sheet, "cards_return")))
    if found := sheet.setting("ties"):
        with sheet.grid.at(found[0]):
            return replace(settings, ties=one_of(_TIES, found[1], "the setting for ties", "shared or nobody"))
    return settings


def read_switch(sheet: Sheet, role: Role) -> bool | None:
    if not (found := sheet.setting(role)):
        return None
    with sheet.grid.at(found[0]):
        return one_of(_YES_OR_NO, found[1], f"the setting for {role}", "yes or no")


def read_removed(sheet: Sheet, colors: Colors, *, strict: bool) -> tuple[int, ...]:
    """Unless `strict`, the palette is not the sheet's own, and may lack a color that was out anyway."""
    if not (found := sheet.setting("removed")):
        return ()
    with sheet.grid.at(found[0]):
        cards = dict.fromkeys(map(colors.card if strict else colors.find, colors.words(found[1])))
    return tuple(card for card in cards if card is not None)


def read_own_palette(sheet: Sheet, color_columns: Collection[int], usual: Palette) -> Palette:
    """The colors of the `palette` column, or else those that the `hex` column gives."""
    if found := sheet.setting("palette"):
        with sheet.grid.at(found[0]):
            return make_palette([_listed_color(part) for part in parts(found[1])])
    if not color_columns or (column := sheet.column("hex")) is None:
        return usual
    own: dict[str, Color] = {}
    bare: dict[str, None] = {}
    for row in sheet.rows:
        names, values = parts(joined(row[of] for of in color_columns)), re.findall(r"#?\w+", row[column])
        if len(names) < len(values):
            names = parts(joined(names).replace(",", "+"))
        with sheet.grid.at(row):
            if names and values and len(names) != len(values):
                raise InputError(f"{quoted(row[column])} is not one hex value for each color. Correct it.")
            for name, value in zip(names, values, strict=False):
                _add(own, make_color(name, value))
        bare.update(dict.fromkeys(() if values else names))
    standard = Colors(STANDARD)
    if all(
        (index := standard.named(name)) is not None and STANDARD[index].hex == color.hex
        for name, color in own.items()
    ):
        return STANDARD
    # A usual color needs no hex value, and a palette needs a second color even if nobody played one.
    colors, known = list(own.values()), Colors(tuple(own.values()))
    words = (word for name in bare for word in known.words(name) if known.find(word) is None)
    colors += [STANDARD[index] for index in dict.fromkeys(map(standard.find, words)) if index is not None]
    colors += [color for color in STANDARD if color.name.casefold() not in own][: max(0, 2 - len(colors))]
    with sheet.grid.at():
        return make_palette(colors)


def _listed_color(text: str) -> Color:
    if not (found := re.fullmatch(r"(.+) (#\w+)(?: (\w))?", text)):
        raise InputError(f"{quoted(text)} cannot be a color of the palette. Write it like “Red #D8141B R”.")
    return make_color(found[1], found[2], found[3] or "")


def _add(own: dict[str, Color], color: Color) -> None:
    """One name to a hex value and one hex value to a name, so that a typo never becomes a color."""
    key = color.name.casefold()
    for name, other in own.items():
        if (name == key) != (other.hex == color.hex):
            raise InputError(
                f"{quoted(color.name)} is {color.hex} here, but {quoted(other.name)} is {other.hex} above. "
                "Give each color one name and one hex value of its own."
            )
    if key not in own:
        own[key] = color
        limits.check_colors(len(own))
