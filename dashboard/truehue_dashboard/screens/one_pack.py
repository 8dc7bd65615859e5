"""One pack: a built-in one to read and copy, or the user's own to edit."""

from dataclasses import replace
from hashlib import sha256

import streamlit as st

from truehue.errors import InputError
from truehue.prompts import Pack, built_in
from truehue.reading.packs import as_lines, from_lines
from truehue.storage import pack_files
from truehue.storage.folder import Folder
from truehue.storage.pack_files import write_pack
from truehue.text import distinct, quoted
from truehue.words import _
from truehue_dashboard.screens import form_memory
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.navigation import errors_shown, go_to
from truehue_dashboard.stage.html import as_markdown

_HEIGHT = 360


def _tabs() -> dict[str, dict[str, str]]:
    """Each tab's fields of the pack, with their labels."""
    return {
        _("Subjects"): {
            "openers": _("Easy, to open a game"),
            "subjects": _("For any round"),
            "closers": _("Close, to end a game"),
        },
        _("Category cards"): {"categories": _("Four lines a card, with an empty line between cards")},
        _("Question cards"): {"questions": _("Two lines a card, with an empty line between cards")},
        _("Played in order"): {"fixed": _("One prompt a line. Move a line to change the order.")},
    }


def show(folder: Folder, pack: Pack) -> None:
    top = st.container(horizontal=True, vertical_alignment="center")
    top.title(as_markdown(pack.name), width="stretch")
    goes_back = top.button(_("Back"))
    if pack not in built_in():
        # A form belongs to the pack as it was saved, so it never covers a later version.
        version = sha256(write_pack(pack)).hexdigest()[:16]
        with form_memory.remembered(f"pack-{pack.name}", version) as form:
            _edit(
                form, folder, pack, save=top.button(_("Save the pack"), type="primary"), goes_back=goes_back
            )
        return
    if goes_back:
        go_to(screen="packs")
    if top.button(_("Copy to edit"), type="primary"):
        name = distinct([*(each.name for each in pack_files.load_all(folder)[0]), pack.name])[-1]
        with errors_shown():
            pack_files.add(folder, replace(pack, name=name))
            go_to(screen="packs", pack=name)
    _browse(pack)


def save_if_left(folder: Folder) -> list[str]:
    """Save the pack whose editor was left by the browser's Back, or say why it cannot be saved."""
    pack, form = st.session_state.get("editing", (None, None))
    if pack is None or pack.name == st.query_params.get("pack"):
        return []
    del st.session_state["editing"]
    try:
        if pack in pack_files.load_all(folder)[0]:  # nobody has changed or deleted it since
            _save(form, folder, pack)
    except InputError as error:
        return [_("{pack} is not saved yet. {why} Edit has your changes.", pack=quoted(pack.name), why=error)]
    return []


def _edited(form: FormMemory, pack: Pack) -> Pack:
    parts = (part for parts in _tabs().values() for part in parts)
    texts = {part: form.values.get(part, as_lines(pack, part)) for part in parts}
    return from_lines(form.values.get("name", pack.name), texts)


def _save(form: FormMemory, folder: Folder, pack: Pack) -> None:
    if (edited := _edited(form, pack)) != pack:
        pack_files.update(folder, pack.name, edited)
        form.values.clear()  # or a conflict copy that takes over the old name would get them


def _filled_tabs(pack: Pack) -> list[str]:
    return [title for title, parts in _tabs().items() if any(getattr(pack, part) for part in parts)]


def _browse(pack: Pack) -> None:
    titles = _filled_tabs(pack)
    for tab, title in zip(st.tabs(titles), titles, strict=True):
        parts = _tabs()[title]
        for column, (part, label) in zip(tab.columns(len(parts)), parts.items(), strict=True):
            if len(parts) > 1:
                column.caption(label)
            column.container(height=_HEIGHT).text(as_lines(pack, part))


def _edit(form: FormMemory, folder: Folder, pack: Pack, *, save: bool, goes_back: bool) -> None:
    """Draw a pack's editor. Back saves too, or the list would offer the old version."""
    st.session_state["editing"] = pack, form
    with st.container(horizontal=True, vertical_alignment="bottom"):
        form.text("name", _("The pack’s name"), pack.name, width=300)
        messages = st.container()
    tabs = st.tabs(list(_tabs()), default=_filled_tabs(pack)[0])
    for tab, parts in zip(tabs, _tabs().values(), strict=True):
        for column, (part, label) in zip(tab.columns(len(parts)), parts.items(), strict=True):
            with column:
                form.lines(part, label, as_lines(pack, part), height=_HEIGHT)
    with messages, errors_shown():
        edited = _edited(form, pack)
        if save or goes_back:
            _save(form, folder, pack)
        if goes_back:
            go_to(screen="packs")
        if save:
            go_to(screen="packs", pack=edited.name)
        st.caption(_("All is saved.") if edited == pack else _("Not saved yet."))
