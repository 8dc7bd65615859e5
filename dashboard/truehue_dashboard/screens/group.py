"""A group's page: its league, its colors so far, and its games."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

import streamlit as st
from markupsafe import Markup

from truehue.charts import figure
from truehue.errors import InputError
from truehue.exports.league import exported_league
from truehue.game.rulebook import RULES
from truehue.results import league_views, sentences
from truehue.results.file_names import league_file_name
from truehue.results.league import Season, SubjectColor
from truehue.storage import group_files, seasons
from truehue.storage.folder import Folder
from truehue.storage.groups import Group
from truehue.storage.summaries import Summary
from truehue.text import listing, shortened
from truehue.words import _, ngettext, short_date, usual_paper
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import ShowLeague
from truehue_dashboard.screens import saved_games
from truehue_dashboard.screens.components import mount
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.navigation import errors_shown, go_to, to_set_up
from truehue_dashboard.stage.html import as_markdown, painted, tag

_MOST_BARS = 8
_MOST_COLORS = 12


def of_the_address(folder: Folder) -> Group:
    if group := group_files.find(folder, st.query_params.get("group")):
        return group
    raise InputError(_("That group has been deleted."))


def show(folder: Folder) -> None:
    with st.spinner(_("Reading…")):
        group, games = of_the_address(folder), folder.games()
        counted, season = seasons.games_in(group, games), seasons.of_group(group, games)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.title(as_markdown(group.name), width="stretch")
        if st.button(_("Home")):
            go_to(screen="home")
        with st.popover(_("Menu")):
            _menu(folder, group, season)
        for kind, rules in RULES.items():
            if st.button(f"{rules.name} →", type="primary"):
                to_set_up(kind, group=group.id)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(_about(group, counted), width="stretch")
        _to_the_wall(folder, counted)
    if season.games:
        left, right = st.columns(2)
        with left.container(key="panel-league", gap="xsmall"):
            _league(season)
        with right.container(key="panel-colors", gap="xsmall"):
            st.subheader(_("How we see the world"))
            st.html(_poster(season.colors[:_MOST_COLORS]))
    ids = [game.id for game in folder.summaries() if game.group_id == group.id]
    saved_games.show(folder, ids, under=group.name, counted={game.id for game in counted})


def _about(group: Group, counted: Sequence[Summary]) -> str:
    players = sentences.player_count(len(group.members))
    if not counted:
        return _("{players}. The league begins with the first game.", players=players)
    games, day = league_views.game_count(len(counted)), short_date(counted[0].began)
    return _("{players} · {games} since {day}", players=players, games=games, day=day)


def _to_the_wall(folder: Folder, counted: Sequence[Summary]) -> None:
    """The league is shown from the results of the last game that is over."""
    last = next((game for game in reversed(counted) if game.is_over), None)
    if last and st.button(_("Show on the wall")):
        with errors_shown():
            CommandHandler(folder, last.id).do(ShowLeague())
            go_to(game=last.id)


def _league(season: Season) -> None:
    st.subheader(as_markdown(league_views.lead(season) if season.is_a_league else _("The league")))
    if entrants := league_views.contenders(season):
        shown = league_views.the_first(entrants, _MOST_BARS)
        mount.chart(figure.draw(league_views.bars(shown)), rows=len(shown))
    lines = [
        league_views.who_reads_best(season, 30) if season.tables else "",
        league_views.best_at_hands(season),
    ]
    for line in filter(None, lines):
        st.markdown(as_markdown(line))
    st.caption(league_views.how_points_are_got(season))


def _poster(subjects: Sequence[SubjectColor]) -> Markup:
    if not subjects:
        return tag("p", _("Each subject of Colorful will appear here, in the color that the group gave it."))
    cards = (
        tag(
            "div",
            tag("b", shortened(each.subject, 36), dir="auto"),
            listing([color.name for color in each.colors], 20),
            style=painted(each.colors[0].hex),
        )
        for each in subjects
    )
    return tag("div.poster", cards)


def _menu(folder: Folder, group: Group, season: Season) -> None:
    if st.button(_("Names"), type="tertiary"):
        go_to(screen="group_names", group=group.id, form=secrets.token_hex(4))
    if st.button(_("Print cards"), type="tertiary"):
        go_to(screen="print_cards", group=group.id)
    if season.games:
        paper = usual_paper(st.context.locale)
        for ending, label in {".pdf": _("The season on one page"), ".csv": _("The league as a CSV")}.items():
            name = league_file_name(group.name, ending)
            download_button(label, name, partial(exported_league, season, ending, paper), type="tertiary")
        if st.button(_("Start a new season"), type="tertiary"):
            st.dialog(_("Start a new season"))(_new_season)(folder, group)
    if group.season_from and st.button(_("Count the earlier games again"), type="tertiary"):
        _save(folder, replace(group, season_from=None))
    if st.button(_("Delete"), type="tertiary"):
        st.dialog(_("Delete this group?"))(_delete)(folder, group)


def _save(folder: Folder, group: Group) -> None:
    with errors_shown():
        group_files.save(folder, group)
        st.rerun()


def _new_season(folder: Folder, group: Group) -> None:
    st.write(_("The league and the colors start afresh with the next game. No game is deleted."))
    if st.button(_("Start afresh"), type="primary"):
        _save(folder, replace(group, season_from=datetime.now()))


def _delete(folder: Folder, group: Group) -> None:
    summaries = list(folder.summaries())
    games = sum(game.group_id == group.id for game in summaries)
    st.write(as_markdown(_("The list of {name} goes for good. This cannot be undone.", name=group.name)))
    choices = {_("Delete the group"): False}
    if games:
        st.write(_("Its games hold the players’ names too."))
        choices = {
            ngettext("Delete it, and keep {count} game", "Delete it, and keep {count} games", games): False,
            ngettext("Delete it with its {count} game", "Delete it with its {count} games", games): True,
        }
    if len(folder.ids()) > len(summaries):
        st.warning(_("A game that does not open is kept, even if it is theirs. See “Games without a group”."))
    for label, with_games in choices.items():
        if st.button(label, width="stretch"):
            with errors_shown():
                group_files.delete(folder, group, with_games=with_games)
                go_to(screen="home")
