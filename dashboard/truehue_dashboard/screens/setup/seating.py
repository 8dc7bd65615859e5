"""Set-up: all together, at tables or in teams."""

from collections.abc import Sequence

from truehue.game.records import Grouping, Kind
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest, usual_groups
from truehue.rules.true_colors import FULL_TABLE
from truehue.words import _
from truehue_dashboard.screens.form_memory import FormMemory


def choose(form: FormMemory, kind: Kind, guests: Sequence[Guest]) -> tuple[Grouping, int | None]:
    """Ask for the grouping, and for the number of groups if they are drawn at random.

    Until the facilitator chooses, a True Colors room of more than six plays at tables.
    """
    rules = RULES[kind]
    offered: dict[Grouping, str] = {"room": _("All together"), "tables": _("Tables")}
    if rules.allows_teams:
        offered["teams"] = _("Teams")
    usual: Grouping = "tables" if rules.has_votes and len(guests) > FULL_TABLE else "room"
    grouping = form.choice("grouping", _("Seating"), offered, usual)
    if grouping == "room":
        return grouping, None
    splits = {"list": _("As in the list"), "random": _("At random")}
    if any(guest.group for guest in guests) and form.choice("split", _("Split"), splits, "list") == "list":
        return grouping, None
    label = _("How many teams, at random") if grouping == "teams" else _("How many tables, at random")
    return grouping, form.number("groups", label, usual_groups(len(guests), grouping), width=270)
