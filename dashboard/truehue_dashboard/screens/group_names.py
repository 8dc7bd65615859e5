"""A group's names: correct them, add some, or take some out. Every correction is saved at once."""

import secrets
from collections.abc import Callable

import streamlit as st

from truehue.errors import InputError
from truehue.results import sentences
from truehue.storage import group_files, groups
from truehue.storage.folder import Folder
from truehue.storage.groups import Group
from truehue.text import listing
from truehue.words import _, ngettext
from truehue_dashboard.screens import form_memory
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.group import of_the_address
from truehue_dashboard.screens.navigation import errors_shown, go_to
from truehue_dashboard.screens.setup import names
from truehue_dashboard.stage.html import as_markdown


def show(folder: Folder) -> None:
    group = of_the_address(folder)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(sentences.player_count(len(group.members)), width="stretch")
        if st.button(_("Back")):
            go_to(screen="group", group=group.id)
    with form_memory.remembered("group", st.query_params.get("form", "")) as form:
        _edit(form, folder, group)


def _with_a_fresh_form(group: Group) -> None:
    go_to(screen="group_names", group=group.id, form=secrets.token_hex(4))


def _edit(form: FormMemory, folder: Folder, group: Group) -> None:
    def change(how: Callable[[Group], Group]) -> None:
        """Apply a change to the group as it is saved now, since another tab may have changed it."""
        try:
            if now := group_files.find(folder, group.id):
                group_files.save(folder, how(now))
        except InputError as error:
            st.session_state["group fault"] = str(error)
            form.values["edition"] = form.values.get("edition", 0) + 1  # the fields go back to what is saved

    key = f"{form.key_prefix}-{form.values.get('edition', 0)}"
    st.text_input(
        _("The group’s name"),
        group.name,
        key=f"{key}-name",
        on_change=lambda: change(lambda now: groups.renamed(now, st.session_state[f"{key}-name"])),
        autocomplete="off",
        width=300,
    )
    with st.container():
        if fault := st.session_state.pop("group fault", ""):
            st.error(as_markdown(fault))
        if note := st.session_state.pop("group note", ""):
            st.warning(as_markdown(note))
    labels = [_("The list"), _("Add players"), _("Remove players")]
    the_list, adding, removing = st.tabs(labels, key=f"{form.key_prefix}-tabs")
    with the_list:
        _members(group, f"{key}-members", change)
        st.caption(
            _("Double-click a cell to change it. It is saved at once, and everybody keeps their seat.")
        )
    with adding:
        _add_members(form, folder, group)
    with removing:
        _remove_members(form, folder, group)


def _members(group: Group, key: str, change: Callable[[Callable[[Group], Group]], None]) -> None:
    # The editor keeps its changes apart from the rows that it was given, so those must hold still.
    rows = st.session_state.setdefault(
        f"{key}-rows",
        [
            {"seat": member.seat, "name": member.name, "goes_by": member.goes_by, "group": member.group or ""}
            for member in group.members
        ],
    )
    saved = st.session_state.setdefault(f"{key}-saved", [dict(row) for row in rows])

    def corrected(now: Group) -> Group:
        """Apply the cells that have just been changed in the editor."""
        edits = st.session_state[key]["edited_rows"]
        for index, row in enumerate(rows):
            for field, text in (row | edits.get(index, {})).items():
                if text != saved[index][field]:
                    now = groups.corrected(now, row["seat"], field, text or "")
                    saved[index][field] = text
        return now

    columns = {"seat": _("Seat"), "name": _("Name"), "goes_by": _("Goes by"), "group": _("Table or team")}
    st.data_editor(
        rows,
        key=key,
        on_change=lambda: change(corrected),
        disabled=["seat"],
        column_config={**columns, "seat": st.column_config.NumberColumn(columns["seat"], width=60)},
        height=min(320, 34 * len(rows) + 48),
        row_height=34,
        hide_index=True,
        placeholder="",
    )


def _add_members(form: FormMemory, folder: Folder, group: Group) -> None:
    top = st.container()
    guests, fault = names.choose(form, folder)
    new = groups.newcomers(group, guests)
    known = [guest.name for guest in guests if guest not in new]
    left_out = _("In the group already, so not added: {names}.", names=listing(known)) if known else ""
    with top, errors_shown():
        if st.button(_("Add them to the group"), type="primary") and new:
            group_files.save(folder, groups.with_members(group, new))
            st.session_state["group note"] = left_out  # the click may have come before this was seen
            _with_a_fresh_form(group)
        if new:
            st.write(
                as_markdown(_("To be added: {names}.", names=listing([guest.name for guest in new], 300)))
            )
        if left_out:
            st.caption(as_markdown(left_out))
        if fault:
            raise InputError(fault)


def _remove_members(form: FormMemory, folder: Folder, group: Group) -> None:
    labels = {guest.seat: as_markdown(guest.name) for guest in group.guests if guest.seat}
    seats = st.pills(
        _("Who has left?"),
        labels,
        selection_mode="multi",
        format_func=labels.__getitem__,
        key=f"{form.key_prefix}-leavers",
    )
    label = ngettext("Remove {count} player", "Remove {count} players", len(seats))
    if st.button(label, disabled=not seats):
        with errors_shown():
            group_files.save(folder, groups.without(group, seats))
            _with_a_fresh_form(group)
