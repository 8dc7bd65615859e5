"""Past games: reopen, rename, copy, delete."""

from dataclasses import replace

import streamlit as st

from truehue import limits
from truehue.errors import InputError
from truehue.storage import class_files
from truehue.storage.folder import Folder
from truehue.words import _
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import Retitle
from truehue_dashboard.screens import saved_games
from truehue_dashboard.screens.navigation import errors_shown, go_to, heading, paged
from truehue_dashboard.stage.html import as_markdown

_PER_PAGE = 6


def show(folder: Folder) -> None:
    heading(_("Past games"))
    ids = _of_the_chosen_class(folder)
    if not ids:
        st.write(_("There are none yet."))
    shown = paged(
        ids, _PER_PAGE, key="page"
    )  # the pager is above the list, whose length depends on the titles
    rows = st.container(gap="xsmall")
    for game_id in shown:
        with rows.container(horizontal=True, vertical_alignment="center", border=True, wrap=False):
            _row(folder, game_id)
    st.caption(
        _(
            "Each game is one file in {folder}. Copy the file to share the game.",
            folder=as_markdown(folder.path),
        )
    )


def _of_the_chosen_class(folder: Folder) -> list[str]:
    classes = {each.id: each for each in class_files.load_all(folder)[0]}
    if not classes:
        return folder.ids()
    labels = {"": _("All games")} | {id: as_markdown(each.name) for id, each in classes.items()}
    asked_for = st.query_params.get("class", "")
    chosen = st.pills(
        _("Class"),
        labels,
        default=asked_for if asked_for in labels else "",
        required=True,
        format_func=labels.__getitem__,
        label_visibility="collapsed",
    )
    return [game.id for game in folder.summaries_of_class(chosen)] if chosen else folder.ids()


def _row(folder: Folder, game_id: str) -> None:
    try:
        game = folder.summary(game_id)
    except InputError as error:
        name = game_id
        st.container().markdown(as_markdown(_("{place}: {sentence}", place=game_id, sentence=error)))
    else:
        name = saved_games.label(game)
        st.container().markdown(as_markdown(name))  # in a container, a long title takes a second line
        if st.button(_("Open"), key=f"open-{game_id}", type="primary"):
            go_to(game=game_id)
        if st.button(_("Rename"), key=f"rename-{game_id}"):
            st.dialog(_("Rename this game"))(_rename)(folder, game_id, game.title)
        if st.button(_("Copy"), key=f"copy-{game_id}"):
            original, stage = folder.open(game_id).read()
            folder.add(replace(original, title=_title_of_copy(original.title)), stage)
            st.rerun()
    if st.button(_("Delete"), key=f"delete-{game_id}"):
        st.dialog(_("Delete this game?"))(_delete)(folder, game_id, name)


def _title_of_copy(title: str) -> str:
    if not title:
        return _("Copy")
    room = limits.NAME_CHARACTERS - len(_("{title} (copy)", title=""))
    return _("{title} (copy)", title=title[:room])


def _rename(folder: Folder, game_id: str, title: str) -> None:
    with st.form("rename", border=False), errors_shown():
        title = st.text_input(_("Name"), title, placeholder="7B", autocomplete="off")
        if st.form_submit_button(_("Save the name"), type="primary"):
            CommandHandler(folder, game_id).do(Retitle(title))
            st.rerun()


def _delete(folder: Folder, game_id: str, name: str) -> None:
    st.write(as_markdown(name))
    st.write(_("Its names, cards and scores go for good. This cannot be undone."))
    if st.button(_("Delete for good"), type="primary"):
        with errors_shown():
            folder.delete(game_id)
            st.rerun()
