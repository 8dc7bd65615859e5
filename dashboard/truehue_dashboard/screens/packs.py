"""Your own prompts: paste or load a pack, keep it, and open any."""

from dataclasses import replace

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from truehue import limits
from truehue.prompts import Pack, PackKind, built_in
from truehue.reading.grid import Source
from truehue.reading.packs import read_prompts
from truehue.storage import pack_files
from truehue.storage.folder import Folder
from truehue.storage.pack_files import write_pack
from truehue.text import listing, quoted, shortened
from truehue.words import _, ngettext
from truehue_dashboard.screens import form_memory, one_pack
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.navigation import errors_shown, go_to, heading, warn
from truehue_dashboard.stage.html import as_markdown


def contents(pack: Pack) -> str:
    counts = []
    if pack.ready_subjects:
        counts.append(ngettext("{count} subject", "{count} subjects", len(pack.ready_subjects)))
    if pack.categories:
        counts.append(ngettext("{count} category card", "{count} category cards", len(pack.categories)))
    if pack.questions:
        counts.append(ngettext("{count} question card", "{count} question cards", len(pack.questions)))
    if pack.fixed:
        counts.append(ngettext("{count} prompt", "{count} prompts", len(pack.fixed)))
    return listing(counts)


def show(folder: Folder) -> None:
    unsaved = one_pack.save_if_left(folder)
    if opened := {pack.name: pack for pack in pack_files.load_all(folder)[0]}.get(
        st.query_params.get("pack", "")
    ):
        one_pack.show(folder, opened)
        return
    heading(_("Your own prompts"))
    with st.container():
        warn(unsaved)
    left, right = st.columns([3, 2], gap="medium")
    with left, form_memory.remembered("packs") as form:
        _new_pack(form, folder)
    with right:
        st.subheader(_("Packs"))
        packs, faults = pack_files.load_all(folder)
        with st.container():
            warn(faults)
        own_first = sorted(packs, key=lambda pack: pack in built_in())
        for index, pack in enumerate(own_first):
            st.markdown(f"**{as_markdown(pack.name)}**: {contents(pack)}")
            # No pack inherits an open “Delete for good”, not even a copy that inherits the name.
            _buttons(folder, pack, key=f"{index}-of-{len(packs)}-{pack.name}")


def _buttons(folder: Folder, pack: Pack, key: str) -> None:
    with st.container(horizontal=True):
        is_own = pack not in built_in()
        if st.button(_("Edit") if is_own else _("Browse"), key=f"open-{key}"):
            go_to(screen="packs", pack=pack.name)
        if not is_own:
            return
        # The browser replaces what a disk would refuse.
        name = _("Prompts - {pack}", pack=shortened(pack.name, 50)) + ".json"
        download_button(_("Download"), name, lambda: write_pack(pack), key=f"get-{key}")
        if st.popover(_("Delete"), key=f"ask-{key}").button(_("Delete for good"), key=f"delete-{key}"):
            pack_files.delete(folder, pack.name)
            st.rerun()


def _choose_kind(default: PackKind, key: str) -> PackKind:
    kinds: dict[PackKind, str] = {
        "subjects": _("Subjects for Colorful, drawn at random"),
        "categories": _("Categories for Colorful: a player names a subject in each"),
        "questions": _("Questions for True Colors, drawn at random"),
        "fixed": _("Subjects or questions, played in this order"),
    }
    return st.radio(_("What it holds"), kinds, list(kinds).index(default), kinds.__getitem__, key)


def _new_pack(form: FormMemory, folder: Folder) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = form.text("name", _("The pack’s name"))
        save = st.button(_("Save the pack"), type="primary")
    messages = st.container()
    usual: PackKind = "categories"
    kind = form.field("kind", usual, _choose_kind)
    pasted = form.lines("prompts", _("Paste one prompt a line"), height=150)
    file = _load_a_sheet(form, pasted)
    with messages, errors_shown():
        if save and not (file or pasted.strip()):
            st.error(_("There is no prompt to save yet. Paste some below."))
        elif file or pasted:
            source = Source(file.name, file.getvalue()) if file else Source.pasted(pasted)
            pack, notes = read_prompts(source, name, kind)
            pack = replace(pack, name=pack.name or _("Unnamed"))
            if file and pasted.strip():
                notes.append(
                    _(
                        "The prompts come from {file}. Remove it to use the pasted ones.",
                        file=quoted(file.name),
                    )
                )
            warn(notes)
            if save:
                pack_files.add(folder, pack)
                st.success(
                    _(
                        "Saved. Choose {pack} under Prompts when you start a game.",
                        pack=as_markdown(pack.name),
                    )
                )
            else:
                st.info(_("That makes {contents}.", contents=contents(pack)))


def _load_a_sheet(form: FormMemory, pasted: str) -> UploadedFile | None:
    """Draw the field for a file. New pasted text empties it, by giving it a new key."""
    values = form.values
    if values.get("has file") and pasted.strip() and pasted != values["pasted before"]:
        values["files dropped"] = values.get("files dropped", 0) + 1
    key = f"{form.key_prefix}-sheet-{values.get('files dropped', 0)}"
    file = st.file_uploader(_("Or load a sheet"), key=key, max_upload_size=limits.SHEET_MEGABYTES)
    values["has file"], values["pasted before"] = file is not None, pasted
    return file
