"""What the standard colors are called in each language that is read."""

from truehue import vocabulary

_WITH_COLORS = {code: lists for code, lists in vocabulary.languages().items() if "colors" in lists}
NAMES: dict[str, dict[str, str]] = {code: lists["colors"] for code, lists in _WITH_COLORS.items()}
SHADES: dict[str, dict[str, str]] = {code: lists.get("shades", {}) for code, lists in _WITH_COLORS.items()}

# A color that a palette lacks stands for the first on its line that the palette has.
ALIKE = (
    ("gray", "dark gray"),
    ("silver", "light gray"),
    ("sky", "light blue", "light sky"),
    ("blue", "dark blue", "navy"),
    ("lime", "light green"),
    ("green", "dark green"),
    ("purple", "violet"),
)

EMOJI = {
    "red": "🔴🟥❤♥",
    "orange": "🟠🟧🔶🔸🧡",
    "yellow": "🟡🟨💛",
    "green": "🟢🟩💚",
    "blue": "🔵🟦🔷🔹💙",
    "purple": "🟣🟪💜",
    "brown": "🟤🟫🤎",
    "black": "⚫⬛◼◾🖤",
    "white": "⚪⬜◻◽🤍",
    "pink": "🩷",
    "sky": "🩵",
    "gray": "🩶",
}
HEARTS = frozenset("❤♥🧡💛💚💙💜🤎🖤🤍🩷🩵🩶")
COLOR_OF_EMOJI = {emoji: color for color, emojis in EMOJI.items() for emoji in emojis}
