"""The dialog that downloads the results as a recap, certificates, a report, a sheet or a picture."""

from collections.abc import Callable
from functools import partial
from random import Random

import streamlit as st

from truehue.charts.page import every_chart
from truehue.exports import export_notes, exported, file_name
from truehue.exports.anonymous import anonymous_together
from truehue.exports.other_names import other_names
from truehue.game.model import Game
from truehue.results.outcomes import Scored
from truehue.results.warnings import rounds_left_out
from truehue.storage.saved_game import dated
from truehue.words import _, usual_paper
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens import tiles
from truehue_dashboard.screens.components import mount
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.navigation import warn
from truehue_dashboard.stage.html import tag


def show(handler: CommandHandler, now: Situation) -> None:
    game, compared = dated(now.counted, now.history), list(now.others.compared)
    hides_names = game.rules.has_players and st.toggle(_("Replace the names, for sharing outside the group"))
    if hides_names:
        paths = (handler.folder.file(game_id) for game_id in (handler.game_id, *now.stage.compared_games))
        names, notes = other_names([game, *compared], [path for path in paths if path.is_file()])
        warn(notes)
        # One shuffle for the whole visit, so that Player 3 is the same person in every file.
        shuffle = Random(st.session_state.setdefault("shuffle", Random().random()))
        game, *compared = anonymous_together([game, *compared], shuffle, names)
    results = Scored(game, tuple(compared))
    if not results.played:
        st.info(_("No round is wholly entered yet, so there is nothing to export."))
        return
    with st.container(horizontal=True, key="tiles-of-exports", gap="xsmall"):
        _pdfs(game)
        sheets = {
            ".html": ("monitoring", _("Report"), _("The whole game with its charts, for a browser.")),
            ".xlsx": ("table", _("Workbook"), _("Every entry and all the points, for a spreadsheet.")),
            ".csv": ("csv", _("CSV"), _("Every entry, for other programs.")),
        }
        for ending, (icon, label, line) in sheets.items():
            name = file_name(game, _("Without names") if hides_names else _("Results"), ending)
            _offer(
                icon,
                label,
                line,
                name,
                partial(exported, game, ending, beside=compared, translates_tabs=True),
            )
    papers = {"a4": "A4", "letter": _("Letter")}
    st.radio(
        _("Paper for the PDF"),
        papers,
        list(papers).index(usual_paper(st.context.locale)),
        papers.get,
        key="paper",
        horizontal=True,
    )
    warn([*rounds_left_out(game), *export_notes(game, ".pdf")])
    # The room may be watching, so no chart is shown until one is asked for.
    charts = dict(enumerate(every_chart(results)))
    label, placeholder = _("A chart as a picture"), _("Choose a chart")
    chosen = st.selectbox(label, charts, None, lambda index: charts[index][0], placeholder=placeholder)
    if chosen is not None:
        title, figure = charts[chosen]
        mount.picture(figure(), file_name(game, title))


def _pdfs(game: Game) -> None:
    paper = st.session_state.get("paper", usual_paper(st.context.locale))
    pdfs = {False: ("push_pin", _("Recap"), _("One page to pin up."))}
    if game.rules.has_players:
        pdfs[True] = ("workspace_premium", _("Certificates"), _("A page for each player, with their award."))
    for certificates, (icon, label, line) in pdfs.items():
        make = partial(exported, game, ".pdf", certificates=certificates, paper=paper)
        _offer(icon, label, line, file_name(game, label, ".pdf"), make)


def _offer(icon: str, label: str, line: str, name: str, make: Callable[[], bytes]) -> None:
    with st.container(key=f"tile-{icon}"):
        st.html(tag("div.tile-face", tiles.icon(icon), tag("b", label), tag("span", line)))
        download_button(label, name, make)
