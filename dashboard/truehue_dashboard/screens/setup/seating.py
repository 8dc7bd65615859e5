"""Set-up: all together, at tables or in teams."""

from collections.abc import Sequence
from random import Random

from truehue.game import setup
from truehue.game.records import Grouping, Kind, WayName
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest, tables_of_about_five, usual_groups
from truehue.game.ways import WAYS
from truehue.words import _
from truehue_dashboard.screens.form_memory import FormMemory


def choose(
    form: FormMemory, kind: Kind, way: WayName, guests: Sequence[Guest]
) -> tuple[Grouping, int | None]:
    """Ask for the grouping, and for the number of groups if they are drawn at random."""
    offered: dict[Grouping, str] = {"room": _("All together"), "tables": _("Tables")}
    if RULES[kind].allows_teams:
        offered["teams"] = _("Teams")
    grouping = form.choice(
        f"{kind} grouping", _("Seating"), offered, setup.usual_grouping(kind, way, len(guests))
    )
    if grouping == "room":
        return grouping, None
    splits = {"list": _("As in the list"), "random": _("At random")}
    if any(guest.group for guest in guests) and form.choice("split", _("Split"), splits, "list") == "list":
        return grouping, None
    label = _("How many teams, at random") if grouping == "teams" else _("How many tables, at random")
    usual = (
        tables_of_about_five(len(guests))
        if _sit_round_cups(kind, way)
        else usual_groups(len(guests), grouping)
    )
    return grouping, form.number("groups", label, usual, width=270)


def at_random(
    kind: Kind, way: WayName, guests: Sequence[Guest], groups: int, grouping: Grouping, rng: Random
) -> list[Guest]:
    """Split the guests. Tables keep their numbers where those are printed on cards."""
    split = setup.split_at_random(guests, groups, grouping, rng)
    return setup.with_animal_names(split) if _sit_round_cups(kind, way) else split


def _sit_round_cups(kind: Kind, way: WayName) -> bool:
    return RULES[kind].has_votes and not WAYS[kind][way].has_voting_cards
