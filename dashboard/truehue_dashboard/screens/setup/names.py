"""Set-up: who plays. Names are pasted or loaded, and can be unticked or corrected."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.seating import Guest
from truehue.reading.class_lists.guests import preview_class_list, read_class_list
from truehue.reading.grid import Source
from truehue.results import sentences
from truehue.storage.folder import Folder
from truehue.text import tidy
from truehue.words import _
from truehue_dashboard.screens import column_uses
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.navigation import warn
from truehue_dashboard.stage.html import as_markdown

NameRow = dict[str, str | bool | None]


def take_from(form: FormMemory, game: Game) -> None:
    guests = [Guest(player.name, player.group) for player in game.players]
    form.values["loaded"] = {"rows": _rows(guests)}


def choose(form: FormMemory, folder: Folder) -> tuple[list[Guest], str]:
    """Draw the fields for names. Return the ticked guests, and any error in the typed names."""
    above = st.container()  # where a file's columns are in view at once
    left, right = st.columns(2, gap="medium")
    with left:
        hint = _("Anybody else?") if "loaded" in form.values else "Ana\nBo\nChloé"
        text = form.lines("names", _("Names, one a line or with commas"), height=180, placeholder=hint)
        under_the_box = st.container(horizontal=True, vertical_alignment="center")
    with under_the_box:
        file = _file_field(form)
    with above:
        message = st.container()
        if file and (file_fault := _load(form, folder, file)):
            message.error(as_markdown(file_fault))
    with st.container():
        typed, notes, fault = _read(_with_uses(folder, Source.pasted(text))) if text.strip() else ([], [], "")
    loaded = form.values.get("loaded", {})
    with right:
        rows = _preview(form, [*loaded.get("rows", []), *typed])
        warn([*loaded.get("notes", []), *notes])
    form.values["listed"] = rows
    if guests := _guests([row for row in rows if row["Plays"]]):
        under_the_box.write(sentences.player_count(len(guests)))
    return guests, fault


def all_listed(form: FormMemory) -> list[tuple[Guest, bool]]:
    """Everybody on the list, in its order, and whether they are ticked."""
    rows = [row for row in form.values.get("listed", []) if row["Name"]]
    return [(guest, bool(row["Plays"])) for guest, row in zip(_guests(rows), rows, strict=True)]


def _guests(rows: Sequence[NameRow]) -> list[Guest]:
    return [Guest(str(row["Name"]), str(row["Group"]) or None) for row in rows if row["Name"]]


def _file_field(form: FormMemory) -> UploadedFile | None:
    key = f"{form.key_prefix}-class-list"

    def drop_if_removed() -> None:
        if st.session_state[key] is None and "file" in form.values.get("loaded", {}):
            del form.values["loaded"]

    return st.popover(_("From a file")).file_uploader(
        _("A list of names: a spreadsheet, CSV or text"),
        key=key,
        on_change=drop_if_removed,
        max_upload_size=limits.SHEET_MEGABYTES,
    )


def _load(form: FormMemory, folder: Folder, file: UploadedFile) -> str:
    """Load a class list once for each choice of header and columns, and give what is wrong with it."""
    source = _with_uses(folder, Source(file.name, file.getvalue()))
    reading = f"{file.file_id} {source.header_row} {sorted(source.uses.items())}"
    if reading != form.values.get("class list"):
        rows, notes, fault = _read(source)
        form.values["class list"] = reading
        form.values["loaded"] = {"rows": rows, "notes": notes, "fault": fault, "file": file.name}
    return str(form.values.get("loaded", {}).get("fault", ""))


def _with_uses(folder: Folder, source: Source) -> Source:
    with suppress(InputError):  # reading it will say why
        return column_uses.choose(folder, source, preview_class_list, has_rounds=False)
    return source


def _read(source: Source) -> tuple[list[NameRow], list[str], str]:
    """The rows, the notes on how they were read, and the fault if they could not be."""
    try:
        guests, notes = read_class_list(source)
    except InputError as error:
        return [], [], str(error)
    return _rows(guests), notes, ""


def _rows(guests: Sequence[Guest]) -> list[NameRow]:
    return [{"Plays": True, "Name": guest.name, "Group": guest.group or ""} for guest in guests]


def _preview(form: FormMemory, listed: list[NameRow]) -> list[NameRow]:
    """Draw the editable table. Return the listed rows as corrected, and then any that were added."""
    values, labels = form.values, _labels(listed)
    corrections: dict[str, NameRow] = values.setdefault("corrections", {})
    # The editor keeps its changes apart from the rows that it was given, so those must hold still.
    if values.get("preview of") != [form.key_prefix, listed]:
        corrected = [row | corrections.get(label, {}) for label, row in zip(labels, listed, strict=True)]
        values["preview of"], values["preview"] = (
            [form.key_prefix, listed],
            corrected + values.get("added", []),
        )
    if not values["preview"]:
        st.caption(_("The names will appear here, to untick or correct."))
        return []
    columns = {
        "Plays": st.column_config.CheckboxColumn(_("Plays"), default=True),
        "Name": st.column_config.TextColumn(_("Name")),
        "Group": st.column_config.TextColumn(_("Table or team")),
    }
    edited: list[NameRow] = st.data_editor(
        values["preview"],
        key=f"{form.key_prefix}-preview",
        height=250,
        row_height=34,
        num_rows="add",
        hide_index=True,
        column_config=columns,
        placeholder="",
    )
    rows: list[NameRow] = [
        {"Plays": bool(row["Plays"]), "Name": _text(row["Name"]), "Group": _text(row["Group"])}
        for row in edited
    ]
    for label, as_listed, row in zip(labels, listed, rows, strict=False):
        corrections[label] = {column: cell for column, cell in row.items() if cell != as_listed[column]}
    values["added"] = rows[len(listed) :]
    return rows


def _labels(rows: Sequence[NameRow]) -> list[str]:
    """A key for each row, such as “Sam 2”, so that a correction follows its name when others change."""
    seen: Counter[object] = Counter()
    labels = []
    for row in rows:
        seen[row["Name"]] += 1
        labels.append(f"{row['Name']} {seen[row['Name']]}")
    return labels


def _text(cell: object) -> str:
    return tidy(cell) if isinstance(cell, str) else ""
