"""My classes: add one, correct it, or delete it. Every correction is saved at once."""

from collections.abc import Callable

import streamlit as st

from truehue.errors import InputError
from truehue.storage import class_files, classes
from truehue.storage.classes import SchoolClass
from truehue.storage.folder import Folder
from truehue.text import listing
from truehue.words import _, ngettext
from truehue_dashboard.screens import class_buttons, form_memory, saved_games
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.navigation import errors_shown, go_to, heading, warn
from truehue_dashboard.screens.setup import names
from truehue_dashboard.stage.html import as_markdown


def show(folder: Folder) -> None:
    """Draw the class that the address names, or without one the form for a new class."""
    saved, faults = class_files.load_all(folder)
    chosen = class_files.find(folder, st.query_params.get("class"))
    heading(_("My classes"))
    with st.container(horizontal=True, gap="xsmall"):
        for each in saved:
            if st.button(
                as_markdown(each.name), key=each.id, type="primary" if each == chosen else "secondary"
            ):
                class_buttons.edit(each)
        if chosen and st.button(_("Add a class")):
            class_buttons.edit(None)
    warn(faults)
    if "class" in st.query_params and not chosen:
        warn([_("That class has been deleted.")])
    with form_memory.remembered("class", st.query_params.get("form", "")) as form:
        if chosen:
            _edit(form, folder, chosen)
        else:
            _add(form, folder)


def _add(form: FormMemory, folder: Folder) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = form.text("name", _("A new class’s name"), placeholder="7B", width=300)
        save = st.button(_("Save the class"), type="primary")
    messages = st.container()
    guests, fault = names.choose(form, folder, saved_games.recent(folder.summaries()))
    st.caption(_("Only names and groups are stored, on this laptop."))
    with messages, errors_shown():
        if fault:
            raise InputError(fault)
        if save:
            school_class = classes.new_class(name, guests)
            class_files.save(folder, school_class)
            class_buttons.edit(school_class)


def _edit(form: FormMemory, folder: Folder, school_class: SchoolClass) -> None:
    def change(how: Callable[[SchoolClass], SchoolClass]) -> None:
        """Apply a change to the class as it is saved now, since another tab may have changed it."""
        try:
            if now := class_files.find(folder, school_class.id):
                class_files.save(folder, how(now))
        except InputError as error:
            st.session_state["class fault"] = str(error)
            form.values["edition"] = form.values.get("edition", 0) + 1  # the fields go back to what is saved

    key = f"{form.key_prefix}-{form.values.get('edition', 0)}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            _("The class’s name"),
            school_class.name,
            key=f"{key}-name",
            on_change=lambda: change(lambda now: classes.renamed(now, st.session_state[f"{key}-name"])),
            autocomplete="off",
            width=300,
        )
        if st.button(_("Play"), type="primary"):
            class_buttons.play(school_class)
        if st.button(_("Past games")):
            go_to(screen="past_games", **{"class": school_class.id})
        if st.button(_("Delete")):
            st.dialog(_("Delete this class?"))(_delete)(folder, school_class)
    with st.container():
        if fault := st.session_state.pop("class fault", ""):
            st.error(as_markdown(fault))
    _pupils(school_class, f"{key}-pupils", change)
    st.caption(_("Double-click a cell to change it. It is saved at once, and everybody keeps their seat."))
    with st.expander(_("Add pupils")):
        _add_pupils(form, folder, school_class)
    with st.expander(_("Remove pupils")):
        _remove_pupils(form, folder, school_class)


def _pupils(
    school_class: SchoolClass, key: str, change: Callable[[Callable[[SchoolClass], SchoolClass]], None]
) -> None:
    # The editor keeps its changes apart from the rows that it was given, so those must hold still.
    rows = st.session_state.setdefault(
        f"{key}-rows",
        [
            {"seat": pupil.seat, "name": pupil.name, "goes_by": pupil.goes_by, "group": pupil.group or ""}
            for pupil in school_class.pupils
        ],
    )
    saved = st.session_state.setdefault(f"{key}-saved", [dict(row) for row in rows])

    def corrected(now: SchoolClass) -> SchoolClass:
        """Apply the cells that have just been changed in the editor."""
        edits = st.session_state[key]["edited_rows"]
        for index, row in enumerate(rows):
            for field, text in (row | edits.get(index, {})).items():
                if text != saved[index][field]:
                    now = classes.corrected(now, row["seat"], field, text or "")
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


def _add_pupils(form: FormMemory, folder: Folder, school_class: SchoolClass) -> None:
    top = st.container()
    guests, fault = names.choose(form, folder, [])
    new = classes.newcomers(school_class, guests)
    with top, errors_shown():
        if st.button(_("Add them to the class"), type="primary") and new:
            class_files.save(folder, classes.with_pupils(school_class, new))
            class_buttons.edit(school_class)
        if new:
            st.write(
                as_markdown(_("To be added: {names}.", names=listing([guest.name for guest in new], 300)))
            )
        if known := [guest.name for guest in guests if guest not in new]:
            st.caption(as_markdown(_("In the class already, so not added: {names}.", names=listing(known))))
        if fault:
            raise InputError(fault)


def _remove_pupils(form: FormMemory, folder: Folder, school_class: SchoolClass) -> None:
    labels = {guest.seat: as_markdown(guest.name) for guest in school_class.guests if guest.seat}
    seats = st.pills(
        _("Who has left?"),
        labels,
        selection_mode="multi",
        format_func=labels.__getitem__,
        key=f"{form.key_prefix}-leavers",
    )
    label = ngettext("Remove {count} pupil", "Remove {count} pupils", len(seats))
    if st.button(label, disabled=not seats):
        with errors_shown():
            class_files.save(folder, classes.without(school_class, seats))
            class_buttons.edit(school_class)


def _delete(folder: Folder, school_class: SchoolClass) -> None:
    games = len(folder.summaries_of_class(school_class.id))
    st.write(
        as_markdown(_("The list of {name} goes for good. This cannot be undone.", name=school_class.name))
    )
    choices = {_("Delete the class"): False}
    if games:
        st.write(_("Its games hold the pupils’ names too."))
        choices = {
            ngettext("Delete it, and keep {count} game", "Delete it, and keep {count} games", games): False,
            ngettext("Delete it with its {count} game", "Delete it with its {count} games", games): True,
        }
    for label, with_games in choices.items():
        if st.button(label, width="stretch"):
            with errors_shown():
                class_files.delete(folder, school_class, with_games=with_games)
                go_to(screen="home")
