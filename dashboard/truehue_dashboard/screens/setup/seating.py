"""Set-up: all together, at tables or in teams."""

from collections.abc import Sequence

from truehue.game.model import Grouping, Kind
from truehue.game.seating import Guest, usual_groups
from truehue.rules.true_colors import FULL_TABLE
from truehue_dashboard.screens.drafts import Draft

_GROUPINGS: dict[Grouping, str] = {"room": "All together", "tables": "Tables", "teams": "Teams"}
_SPLITS = {"list": "As in the list", "random": "At random"}


def choose(draft: Draft, kind: Kind, guests: Sequence[Guest]) -> tuple[Grouping, int | None]:
    """The grouping, and how many groups to make if they are drawn at random.

    Until the facilitator chooses, a True Colors room of more than six plays at tables.
    """
    offered = {way: text for way, text in _GROUPINGS.items() if kind == "colorful" or way != "teams"}
    usual: Grouping = "tables" if kind == "true-colors" and len(guests) > FULL_TABLE else "room"
    grouping = draft.choice("grouping", "Seating", offered, usual)
    if grouping == "room":
        return grouping, None
    if any(guest.group for guest in guests) and draft.choice("split", "Split", _SPLITS, "list") == "list":
        return grouping, None
    label = "How many teams, at random" if grouping == "teams" else "How many tables, at random"
    return grouping, draft.number("groups", label, usual_groups(len(guests), grouping), width=270)
