"""Names for the files that people download."""

import re

from truehue.game.model import Game
from truehue.results.sentences import who_played
from truehue.text import tidy
from truehue.words import _

# Most disks allow a name 255 bytes, and a browser may add “ (2)” to it.
_MOST_BYTES = 90
_FORBIDDEN = re.compile('[<>"?*\u200e\u200f\u202a-\u202e\u2066-\u2069]')


def file_name(game: Game, what: str = "", ending: str = "") -> str:
    """Make a name that Windows, macOS and Linux accept: “Colorful - Class 7B - Running scores.png”.

    The game comes first, so that no title can make a hidden file or a name that Windows keeps for itself.
    """
    title = _safe(game.title) or who_played(game)
    name = " - ".join(filter(None, [game.rules.name, title, _safe(what)]))
    return f"{name}.{ending.removeprefix('.')}" if ending else name


def league_file_name(group: str, ending: str) -> str:
    return " - ".join(filter(None, [_("The league"), _safe(group)])) + ending


def _safe(text: str) -> str:
    allowed = _FORBIDDEN.sub("", tidy(text))
    dashed = re.sub(r"[:/\\|]", "-", allowed.replace(": ", " - "))
    short = dashed.encode()[:_MOST_BYTES].decode(errors="ignore")  # a character that was cut in two goes
    return tidy(short).strip(" .-")
