"""Teams are told apart by a shape and a color, which is like none of the cards."""

from truehue.game.model import Game
from truehue.game.seating import entrant_label, group_label
from truehue.rules.palette import Color

_LOOKS = (
    ("▲", "#1F6670"),
    ("●", "#7A2E5B"),
    ("■", "#7D5200"),
    ("◆", "#24366B"),
    ("✚", "#4A6419"),
    ("▼", "#9C3B22"),
)


def color(game: Game, team: str) -> Color:
    """Its name is the team's, with its shape before it."""
    lap, place = divmod(list(game.groups).index(team), len(_LOOKS))
    shape, hex = _LOOKS[place][0], _LOOKS[(place + lap) % len(_LOOKS)][1]
    return Color(f"{shape}\u00a0{group_label(game, team)}", hex, "")


def label(game: Game, entrant: str) -> str:
    """A name in the standings."""
    return color(game, entrant).name if game.has_teams else entrant_label(game, entrant)
