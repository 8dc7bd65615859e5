"""Compare groups: pick games that share subjects, for the wall or for a report."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from truehue.errors import InputError
from truehue.exports import exported_comparison, file_name
from truehue.game.model import Game
from truehue.results.sentences import who_played
from truehue.storage import summaries
from truehue.storage.folder import Folder
from truehue.storage.summaries import Revealed, subjects
from truehue.text import isolated, listing, quoted, shortened
from truehue.words import _, day_and_time, ngettext
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import Compare
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.navigation import errors_shown, go_to, heading
from truehue_dashboard.stage.html import as_markdown

_MOST_WITHOUT_SCROLLING = 7


def show(folder: Folder) -> None:
    heading(_("Compare groups"))
    games = {each.id: each for each in summaries.comparable(folder)}
    if not games:
        st.info(
            _(
                "No two games of Colorful have revealed the same subject yet. At the end of a game, "
                "choose Play again, and then “The same prompts, with another group”."
            )
        )
        return
    labels = {each.id: _label_with_subjects(each) for each in games.values()}
    first = games[st.selectbox(_("Start from this game"), list(games), format_func=labels.__getitem__)]
    others = [each for each in games.values() if each is not first and _shared(first.game, each)]
    st.write(_("Tick the groups to see beside it."))
    chosen = [first, *ticked_games(first.game, others, (), key=first.id)]
    with st.container(horizontal=True):
        is_wanted = st.button(_("Show on the wall"), type="primary", disabled=len(chosen) < 2)
        if len(chosen) > 1:
            downloads(summaries.told_apart(chosen))
    if is_wanted:
        with errors_shown():
            _put_on_the_wall(folder, chosen)


def ticked_games(
    game: Game, others: Sequence[Revealed], ticked: Collection[str], *, key: str
) -> list[Revealed]:
    """Unless some are `ticked` already, those are that have the most subjects in common with the game."""
    most = max((_shared(game, other) for other in others), default=0)
    ticked = ticked or [other.id for other in others if _shared(game, other) == most]
    in_order = sorted(
        others, key=lambda each: (-_shared(game, each), each.game.title.casefold(), each.played)
    )
    chosen = []
    with st.container(height=320 if len(others) > _MOST_WITHOUT_SCROLLING else "content", gap="xsmall"):
        for other in in_order:
            common = ngettext("{count} subject in common", "{count} subjects in common", _shared(game, other))
            label = as_markdown(f"{_label(other)} · {common}")
            if st.checkbox(label, other.id in ticked, key=f"compare-{key}-{other.id}"):
                chosen.append(other)
    return chosen


def downloads(games: Sequence[Game]) -> None:
    named = replace(games[0], title=_("Side by side"))
    for ending, label in {".html": _("Report"), ".xlsx": _("Workbook"), ".csv": _("CSV")}.items():
        name, make = file_name(named, ending=ending), partial(exported_comparison, games, ending)
        download_button(label, name, make, key=f"comparison{ending}")


def _put_on_the_wall(folder: Folder, chosen: Sequence[Revealed]) -> None:
    """At the results of one of the games."""
    host = next((each for each in chosen if each.is_over), None)
    if host is None:
        raise InputError(_("None of these games is over. Reveal the rest of one, or download the report."))
    CommandHandler(folder, host.id).do(Compare(tuple(each.id for each in chosen if each is not host)))
    go_to(game=host.id)


def _shared(game: Game, other: Revealed) -> int:
    return len(subjects(game) & subjects(other.game))


def _label(each: Revealed) -> str:
    parts = (isolated(each.game.title), who_played(each.game), day_and_time(each.played))
    return " · ".join(filter(None, parts))


def _label_with_subjects(each: Revealed) -> str:
    prompts = [quoted(shortened(round.prompt, 30)) for round in each.game.played if round.prompt]
    return f"{_label(each)} · {listing(prompts, 50)}"
