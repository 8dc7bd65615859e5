"""Shows a sheet's first rows with what each column is taken for, and lets the user correct that."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256

import streamlit as st
from pydantic import TypeAdapter, ValidationError

from truehue.reading.columns.cells import VEIL
from truehue.reading.columns.header import letter
from truehue.reading.grid import Source
from truehue.reading.uses import NAME_USES, ROWS_SHOWN, Column, Preview, Use, Uses
from truehue.storage import preferences
from truehue.storage.folder import Folder
from truehue.text import plain, shortened
from truehue.words import _, ngettext
from truehue_dashboard.stage.html import as_markdown, tag

_MOST_COLUMNS = 150
_STORED = TypeAdapter(dict[int, Use])
# What a column takes over from the others, when it is given a use.
_REPLACES: dict[Use, tuple[Use, ...]] = {
    "name": ("name", "given", "family"),
    "given": ("given",),
    "group": ("group",),
}


def choose(
    folder: Folder, source: Source, preview_of: Callable[[Source], Preview | None], *, has_rounds: bool
) -> Source:
    """Draw the columns, and return the source with the choice made now, or before for these headings."""
    if not (guessed := preview_of(source)):
        return source
    sheet_key = f"uses-{has_rounds}-{sha256(source.data).hexdigest()[:16]}"
    header_row = st.session_state.get(f"{sheet_key}-header", guessed.header_row)
    headed = guessed
    if header_row != guessed.header_row:
        source = replace(source, header_row=header_row)
        headed = preview_of(source) or Preview(())
    file, key = _file_for(headed, has_rounds=has_rounds), f"{sheet_key}-{header_row}"
    if key not in st.session_state:
        st.session_state[key] = _remembered(folder, file)
    chosen = replace(source, uses=st.session_state[key])
    shown = (preview_of(chosen) if chosen.uses else None) or headed

    def keep(uses: Uses) -> None:
        st.session_state[key] = uses
        if file:
            preferences.save(folder, file, _STORED.dump_json(dict(uses)))

    def give(column: Column) -> None:
        keep({**chosen.uses, **_with_use(shown, column, st.session_state[f"{key}-{column.index}"])})

    with st.container(border=True, gap="xsmall", key=f"uses-box-{sheet_key}"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.subheader(_("Which column is which?"), width="content")
            _choose_header(guessed, f"{sheet_key}-header")
            shows_all = st.toggle(_("Show every cell"), key=f"{sheet_key}-show")  # the room may be watching
            if shown.question and not set(NAME_USES).isdisjoint(_in_use(shown).values()):
                agree = partial(keep, {**chosen.uses, **_in_use(shown)})
                st.button(_("This is right"), key=f"{key}-right", type="primary", on_click=agree)
            if chosen.uses:
                st.button(_("Forget my choice"), key=f"{key}-forget", on_click=keep, args=({},))
        with st.container(horizontal=True, gap="xsmall"):
            for column in shown.columns[:_MOST_COLUMNS]:
                with st.container(width=190, gap=None):
                    _show_cells(column, is_veiled=not (shows_all or column.is_harmless))
                    _choose_use(column, f"{key}-{column.index}", give, has_rounds=has_rounds)
        if more := len(shown.columns[_MOST_COLUMNS:]):
            st.caption(
                ngettext("{count} more column is not shown.", "{count} more columns are not shown.", more)
            )
    return chosen


def _choose_header(guessed: Preview, key: str) -> None:
    labels = {0: _("No row has headings")}
    for number, words in guessed.top_rows:
        labels[number] = _("Headings in row {row}: {words}", row=number, words=shortened(words, 40))
    st.selectbox(
        _("The row with the headings"),
        list(labels),
        list(labels).index(guessed.header_row),
        format_func=labels.__getitem__,
        key=key,
        label_visibility="collapsed",
        width=360,
    )


def _title(column: Column) -> str:
    return shortened(column.heading, 60) or _("Column {letter}", letter=letter(column.index))


def _show_cells(column: Column, *, is_veiled: bool) -> None:
    cells = [VEIL if is_veiled and cell else shortened(cell, 40) for cell in column.cells[:ROWS_SHOWN]]
    lines = [tag("b", _title(column), title=column.heading), *(tag("span", cell) for cell in cells)]
    st.html(tag("div.column.unused" if column.use == "nothing" else "div.column", lines, dir="auto"))


def _choose_use(column: Column, key: str, give: Callable[[Column], None], *, has_rounds: bool) -> None:
    labels: dict[Use, str] = {
        "name": _("Name"),
        "given": _("First name"),
        "family": _("Surname"),
        "more names": _("More names"),
        "group": _("Group"),
        "round": _("A round"),
        "nothing": _("Nothing"),
    }
    st.session_state[key] = column.use
    st.radio(
        as_markdown(_title(column)),
        [use for use in labels if use != ("more names" if has_rounds else "round")],
        format_func=labels.__getitem__,
        key=key,
        on_change=give,
        args=(column,),
        label_visibility="collapsed",
    )


def _in_use(shown: Preview) -> dict[int, Use]:
    """The uses other than “nothing”, which is not stored: that column may hold a round in the next file."""
    return {column.index: column.use for column in shown.columns if column.use != "nothing"}


def _with_use(shown: Preview, changed: Column, use: Use) -> Uses:
    """The uses after one column is changed. A column whose use it takes over becomes “nothing”."""
    uses = _in_use(shown)
    for index in [index for index in uses if uses[index] in _REPLACES.get(use, ())]:
        uses[index] = "nothing"
    return uses | {changed.index: use}


def _file_for(preview: Preview, *, has_rounds: bool) -> str | None:
    """The file that remembers the choice for sheets with these headings. Without headings there is none."""
    if not any(preview.headings):
        return None
    return preferences.columns_file(map(plain, preview.headings), has_rounds=has_rounds)


def _remembered(folder: Folder, file: str | None) -> Uses:
    with suppress(ValidationError):
        return _STORED.validate_json(preferences.load(folder, file)) if file else {}
    return {}
