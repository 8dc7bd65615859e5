"""Past games: reopen, rename, copy, delete."""

from dataclasses import replace
from math import ceil

import streamlit as st

from truehue import limits
from truehue.errors import InputError
from truehue.storage.folder import Folder
from truehue.words import _
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import Retitle
from truehue_dashboard.screens import saved_games
from truehue_dashboard.screens.navigation import errors_shown, go_to, heading
from truehue_dashboard.stage.html import as_markdown

_PER_PAGE = 6


def show(folder: Folder) -> None:
    heading(_("Past games"))
    ids = _of_the_chosen_class(folder)
    if not ids:
        st.write(_("There are none yet."))
    page = _page(ceil(len(ids) / _PER_PAGE))  # above the list, whose length depends on the titles
    rows = st.container(gap="xsmall")
    for game_id in ids[(page - 1) * _PER_PAGE : page * _PER_PAGE]:
        with rows.container(horizontal=True, vertical_alignment="center", border=True, wrap=False):
            _row(folder, game_id)
    st.caption(
        _(
            "Each game is one file in {folder}. Copy the file to share the game.",
            folder=as_markdown(folder.path),
        )
    )


def _of_the_chosen_class(folder: Folder) -> list[str]:
    classes = {each.id: each for each in folder.classes()[0]}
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
    return [game_id for game_id, _game in folder.games_of(classes[chosen])] if chosen else folder.ids()


def _page(pages: int) -> int:
    if pages < 2:
        return 1
    if st.session_state.get("page", 1) > pages:  # the last game of the last page was deleted
        st.session_state["page"] = pages
    return st.pagination(pages, key="page")


def _row(folder: Folder, game_id: str) -> None:
    try:
        game = folder.peek(game_id)
    except InputError as error:
        name = game_id
        st.container().markdown(as_markdown(_("{place}: {sentence}", place=game_id, sentence=error)))
    else:
        name = saved_games.label(folder, game_id, game)
        st.container().markdown(as_markdown(name))  # in a container, a long title takes a second line
        if st.button(_("Open"), key=f"open-{game_id}", type="primary"):
            go_to(game=game_id)
        if st.button(_("Rename"), key=f"rename-{game_id}"):
            st.dialog(_("Rename this game"))(_rename)(folder, game_id, game.title)
        if st.button(_("Copy"), key=f"copy-{game_id}"):
            title = _title_of_copy(game.title)
            folder.add(replace(game, title=title), folder.open(game_id).read()[1])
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
