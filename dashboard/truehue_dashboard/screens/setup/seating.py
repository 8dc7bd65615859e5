"""Set-up: all together or at tables, and who sits at which."""

from collections import Counter
from dataclasses import replace
from random import Random

import streamlit as st

from truehue.game import setup
from truehue.game.records import Grouping
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest, in_table_order, tables_of_about_five
from truehue.game.ways.way import Supplies
from truehue.storage import groups
from truehue.words import _
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.setup.context import Context
from truehue_dashboard.screens.setup.who import Players


def are_at_tables(form: FormMemory, context: Context, players: Players, supplies: Supplies) -> bool:
    """Ask whether they sit at tables. A group usually does as it did last time."""
    last = next((game.settings for game in context.games_of(players.group) if game.player_count), None)
    if again := context.just_played(players.group):
        last = again.settings
    usual = setup.needs_tables(context.kind, supplies, len(players.here)) or bool(
        last and last.grouping != "room"
    )
    texts = {"together": _("All together"), "tables": _("At tables, which compete")}
    chosen = form.choice(
        "seating", _("Seating"), texts, "tables" if usual else "together", label_visibility="collapsed"
    )
    return chosen == "tables"


def choose(
    form: FormMemory, context: Context, players: Players, last: Grouping | None
) -> tuple[Players, Grouping]:
    """Draw the options for tables. Return the players with their tables, and how those are scored."""
    grouping: Grouping = "tables"
    if RULES[context.kind].allows_teams:
        is_separate = form.toggle("separate", _("A separate game at each table"), last == "tables")
        st.caption(_("Otherwise the tables are teams, which score for the matches among their own players."))
        grouping = "tables" if is_separate else "teams"
    if players.group is None:
        return players, grouping
    guests = players.here
    has_tables = len({guest.group for guest in guests} - {None}) > 1
    if not has_tables or form.toggle("shuffle", _("Shuffle the tables")):
        count = form.number("tables", _("How many tables, at random"), tables_of_about_five(len(guests)))
        guests = setup.split_at_random(guests, count, grouping, Random(st.query_params.get("form", "")))
    else:
        guests = sorted(guests, key=lambda guest: guest.place or 0)
    return replace(players, group=groups.seated_as(players.group, guests)), grouping


def without_too_small_tables(players: Players, fewest: int) -> list[Guest]:
    """Who is here. Where so many are away that a table is too small, the rest of it join others for today."""
    guests = players.here
    sizes = Counter(guest.group for guest in guests)
    staying = [guest for guest in guests if sizes[guest.group] >= fewest]
    if not (players.group and players.away and staying) or len(staying) == len(guests):
        return in_table_order(guests)
    return in_table_order(groups.seated_as(groups.without(players.group, players.away), staying).guests)
