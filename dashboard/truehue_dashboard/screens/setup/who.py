"""Set-up's first question: who is playing. It is a group, new names, or a crowd."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from truehue.errors import InputError
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest
from truehue.storage import groups
from truehue.storage.groups import Group
from truehue.text import distinct, folded, isolated
from truehue.words import _, weekday
from truehue_dashboard.screens import tiles
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.setup import names
from truehue_dashboard.screens.setup.context import Context
from truehue_dashboard.stage.html import as_markdown, tag

NEW, CROWD = "new names", "crowd"


@dataclass(frozen=True)
class Players:
    """A group as it would be saved at the start, and the seats of those who are away. No names, no group."""

    group: Group | None = None
    away: frozenset[int] = frozenset()
    fault: str = ""

    @property
    def here(self) -> list[Guest]:
        return [guest for guest in (self.group.guests if self.group else ()) if guest.seat not in self.away]


def fill_in(form: FormMemory, context: Context) -> None:
    """Begin with the group that the address names, or with those who have just played."""
    again = context.again
    group = context.group(again.group_id if again else st.query_params.get("group"))
    form.values["who"] = group.id if group else NEW
    if again and group:  # it is still the same afternoon
        playing = set(group.find(player.name for player in again.players))
        ids = {player.member for player in again.players}
        away = (guest for guest in group.guests if guest not in playing and guest.member not in ids)
        form.values[f"away {group.id}"] = [guest.seat for guest in away if again.players]
    elif again:
        names.take_from(form, again)
        form.values.update({"title": again.title} if again.title else {})


def choose(form: FormMemory, context: Context, beside_next: DeltaGenerator) -> Players:
    """Draw the tiles and the names. What goes into the last row is drawn in `beside_next`."""
    group = context.group(form.values["who"])
    _tiles(form, context, group)
    if form.values["who"] == CROWD:
        return Players()
    # The fields of new names stay on the page, since a file that was loaded would go with them.
    with st.container(key="new-names"):
        st.html(tag("i.folded" if group else "i"))
        fault = names.choose(form, context.folder)[1]
    try:
        if group:
            return _who_is_away(form, _as_it_has_just_played(group, context), beside_next)
        return replace(_new_names(form, context, beside_next), fault=fault)
    except InputError as error:
        return Players(fault=str(error))


def _tiles(form: FormMemory, context: Context, chosen: Group | None) -> None:
    def choice(who: str) -> partial[None]:
        return partial(form.values.update, who=who)

    with st.container(horizontal=True, key="tiles-of-who", gap="xsmall"):
        for group in context.groups:
            face = tiles.of_a_group(group, context.games)
            tiles.tile(group.id, group.name, face, is_chosen=group == chosen, on_click=choice(group.id))
        label = _("New names")
        tiles.tile(
            "new", label, tiles.icon("group_add"), tag("b", label), is_chosen=not chosen, on_click=choice(NEW)
        )
        if RULES[context.kind].plays_colors:
            label = _("A crowd: hands up")
            tiles.tile("crowd", label, tiles.icon("groups"), tag("b", label), on_click=choice(CROWD))


def _as_it_has_just_played(group: Group, context: Context) -> Group:
    """The group with the latecomers and the tables of the game that has just ended."""
    if not context.again or context.again.group_id != group.id:
        return group
    by_id = {guest.member: guest for guest in group.guests}
    players = [each for each in context.again.players if each.member in by_id or not each.member]
    listed = [Guest(by_id[p.member].name if p.member in by_id else p.name, p.group) for p in players]
    return _with_list(group, listed)[0]


def _with_list(group: Group, listed: Sequence[Guest]) -> tuple[Group, list[int]]:
    """Take a list's newcomers and tables into a group. Also return the seat of each name on the list."""
    group = groups.with_members(group, groups.newcomers(group, listed))
    seats = [(guest and guest.seat) or 0 for guest in group.find(each.name for each in listed)]
    seated = (replace(guest, seat=seat) for guest, seat in zip(listed, seats, strict=True))
    return groups.seated_as(group, seated), seats


def _who_is_away(form: FormMemory, group: Group, beside_next: DeltaGenerator) -> Players:
    guests = sorted(group.guests, key=lambda guest: folded(guest.name))
    labels = {guest.seat or 0: as_markdown(guest.name) for guest in guests}

    def pills(seats: list[int], key: str) -> list[int]:
        return st.pills(
            _("Click whoever is away today."),
            labels,
            selection_mode="multi",
            default=[seat for seat in seats if seat in labels],
            format_func=labels.__getitem__,
            key=key,
        )

    with st.container(key="attendance"):
        away = form.field(f"away {group.id}", list[int](), pills)
    beside_next.write(_("{count} of {all} are here.", count=len(labels) - len(away), all=len(labels)))
    return Players(group, frozenset(away))


def _new_names(form: FormMemory, context: Context, beside_next: DeltaGenerator) -> Players:
    """A new group, unless these are the names of a known one. Whoever is unticked keeps their seat."""
    listed = names.all_listed(form)
    guests = [guest for guest, is_here in listed]
    known = groups.with_these_names(context.groups, [guest.name for guest in guests])
    with beside_next:
        if known and form.toggle(
            "is known", as_markdown(_("These are {name}", name=isolated(known.name))), True
        ):
            group, seats = _with_list(known, guests)
            here = {seat for seat, (guest, is_here) in zip(seats, listed, strict=True) if is_here}
            return Players(
                group, frozenset(member.seat for member in group.members if member.seat not in here)
            )
        usual = distinct(
            [*(g.name for g in context.groups), _("{weekday} group", weekday=weekday(date.today()))]
        )[-1]
        title = form.text("title", _("The group’s name"), usual, width=260)
    if not guests:
        return Players()
    away = frozenset(seat for seat, (guest, is_here) in enumerate(listed, 1) if not is_here)
    return Players(groups.new_group(title.strip() or usual, guests), away)
