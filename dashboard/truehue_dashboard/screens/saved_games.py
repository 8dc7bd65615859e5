"""Saved games, as the screens list them: a tile for each, to open, rename, copy or delete."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import streamlit as st

from truehue import limits
from truehue.errors import InputError
from truehue.game.rulebook import RULES
from truehue.results import league_views
from truehue.results.sentences import players_or_hands
from truehue.storage import group_files
from truehue.storage.folder import Folder
from truehue.storage.summaries import Summary
from truehue.text import isolated
from truehue.words import _, day_and_time, short_date
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import Retitle
from truehue_dashboard.screens import tiles
from truehue_dashboard.screens.navigation import errors_shown, go_to, paged
from truehue_dashboard.stage.html import Child, as_markdown

_PER_PAGE = 9


def label(game: Summary, *, with_kind: bool = True) -> str:
    """One line that tells a game from others: its title, its kind, its size and its date."""
    parts = (
        isolated(game.title),
        RULES[game.kind].name if with_kind else "",
        players_or_hands(game.player_count),
        day_and_time(game.played),
    )
    return " · ".join(filter(None, parts))


def show(folder: Folder, ids: Sequence[str], *, under: str = "", counted: Collection[str] = ()) -> None:
    """Draw a page of games. `under` a group's name, those that are not `counted` in its league say so."""
    on_the_page = paged(ids, _PER_PAGE, key="page")
    may_join = not under and bool(group_files.load_all(folder)[0])
    row = st.container(horizontal=True, key="tiles-of-games", gap="xsmall")
    for game_id in on_the_page:
        with row.container(key=f"saved-{game_id}"):
            _game(folder, game_id, under, counts=not under or game_id in counted, may_join=may_join)


def _game(folder: Folder, game_id: str, under: str, *, counts: bool, may_join: bool) -> None:
    actions = {"delete": _("Delete")}
    try:
        game = folder.summary(game_id)
        name, face = label(game), _face(game, under, counts)
    except InputError as error:
        name = game_id
        tiles.tile(game_id, name, tiles.captioned(game_id, str(error)))
    else:
        if tiles.tile(game_id, name, face):
            go_to(game=game_id)
        joining = {"join": _("Give it a group")} if may_join else {}
        actions = {"rename": _("Rename"), "copy": _("Copy"), **joining, **actions}
    match st.menu_button(
        _("Edit"), actions, format_func=actions.__getitem__, key=f"edit-{game_id}", type="tertiary"
    ):
        case "rename":
            st.dialog(_("Rename this game"))(_rename)(folder, game)
        case "copy":
            with errors_shown():
                original, stage = folder.open(game_id).read()
                folder.add(replace(original, title=_title_of_copy(original.title)), stage)
                st.rerun()
        case "join":
            st.dialog(_("Give it a group"))(_join)(folder, game)
        case "delete":
            st.dialog(_("Delete this game?"))(_delete)(folder, game_id, name)


def _face(game: Summary, under: str, counts: bool) -> Child:
    """A game by its winners and its colors. Of an unfinished one, it says how far it has come."""
    title = " · ".join(
        filter(None, [RULES[game.kind].name, isolated(game.title) if game.title != under else ""])
    )
    news = _("Unfinished: {count} of {rounds} revealed", count=game.rounds_revealed, rounds=game.rounds)
    if game.is_over and game.rounds_revealed:
        news = league_views.who_won(game.result)
    if game.rounds_revealed and not counts:
        news = _("Not in the league")
    colors = league_views.colors_of(game.result) if game.rounds_revealed else ()
    return tiles.captioned(title, f"{short_date(game.began)} · {news}", colors)


def _title_of_copy(title: str) -> str:
    if not title:
        return _("Copy")
    room = limits.NAME_CHARACTERS - len(_("{title} (copy)", title=""))
    return _("{title} (copy)", title=title[:room])


def _rename(folder: Folder, game: Summary) -> None:
    with st.form("rename", border=False), errors_shown():
        title = st.text_input(_("Name"), game.title, placeholder="7B", autocomplete="off")
        if st.form_submit_button(_("Save the name"), type="primary"):
            CommandHandler(folder, game.id).do(Retitle(title))
            st.rerun()


def _join(folder: Folder, game: Summary) -> None:
    st.write(_("It moves to that group’s page. Its players are matched by their names."))
    for group in group_files.load_all(folder)[0]:
        if st.button(as_markdown(group.name), key=f"join-{group.id}", width="stretch"):
            with errors_shown():
                CommandHandler(folder, game.id).do(Retitle(game.title or group.name, group.id))
                go_to(screen="group", group=group.id)


def _delete(folder: Folder, game_id: str, name: str) -> None:
    st.write(as_markdown(name))
    st.write(_("Its names, cards and scores go for good. This cannot be undone."))
    if st.button(_("Delete for good"), type="primary"):
        with errors_shown():
            folder.delete(game_id)
            st.rerun()
