"""Past games: reopen, rename, copy, delete."""

from dataclasses import replace
from math import ceil

import streamlit as st

from truehue import limits
from truehue.errors import InputError
from truehue.game.events import Titled
from truehue.game.folder import Folder
from truehue.text import as_name
from truehue_dashboard import desk
from truehue_dashboard.components.markup import plain
from truehue_dashboard.screens import saved_games
from truehue_dashboard.screens.navigation import errors_shown, go_to, heading

_PER_PAGE = 6


def show(folder: Folder) -> None:
    heading("Past games")
    ids = folder.ids()
    if not ids:
        st.write("There are none yet.")
    page = _page(ceil(len(ids) / _PER_PAGE))  # above the list, whose length depends on the titles
    listing = st.container(gap="xsmall")
    for game_id in ids[(page - 1) * _PER_PAGE : page * _PER_PAGE]:
        with listing.container(horizontal=True, vertical_alignment="center", border=True, wrap=False):
            _row(folder, game_id)
    st.caption(f"Each game is one file in {plain(folder.path)}. Copy the file to share the game.")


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
        st.container().markdown(plain(f"{game_id}: {error}"))
    else:
        name = saved_games.label(folder, game_id, game)
        st.container().markdown(plain(name))  # in a container, a long title takes a second line
        if st.button("Open", key=f"open-{game_id}", type="primary"):
            go_to(game=game_id)
        if st.button("Rename", key=f"rename-{game_id}"):
            _rename(folder, game_id, game.title)
        if st.button("Copy", key=f"copy-{game_id}"):
            title = f"{game.title[: limits.NAME_CHARACTERS - 7]} (copy)" if game.title else "Copy"
            folder.add(replace(game, title=title), folder.open(game_id).read()[1])
            st.rerun()
    if st.button("Delete", key=f"delete-{game_id}"):
        _delete(folder, game_id, name)


@st.dialog("Rename this game")
def _rename(folder: Folder, game_id: str, title: str) -> None:
    with st.form("rename", border=False), errors_shown():
        title = st.text_input("Name", title, placeholder="7B", autocomplete="off")
        if st.form_submit_button("Save the name", type="primary"):
            desk.change(folder.open(game_id), lambda game, view: ([Titled(as_name(title))], view))
            st.rerun()


@st.dialog("Delete this game?")
def _delete(folder: Folder, game_id: str, name: str) -> None:
    st.write(plain(name))
    st.write("Its names, cards and scores go for good. This cannot be undone.")
    if st.button("Delete for good", type="primary"):
        with errors_shown():
            folder.delete(game_id)
            st.rerun()
