"""The results as a sheet, a report or a picture."""

from functools import partial
from random import Random

import streamlit as st

from truehue.charts.page import every_chart
from truehue.exports import exported, file_name
from truehue.game.names import anonymous_pair
from truehue.results.outcomes import Scored
from truehue.results.warnings import warnings
from truehue_dashboard.components import mount
from truehue_dashboard.components.download import download_button
from truehue_dashboard.screens import saved_games
from truehue_dashboard.screens.dialogs.sitting import Sitting
from truehue_dashboard.screens.navigation import warn

_FILES = {".html": "Report", ".xlsx": "Workbook", ".csv": "CSV"}


def show(sitting: Sitting) -> None:
    game, beside = sitting.game, saved_games.beside(sitting.folder, sitting.view)
    hidden = st.toggle("Replace the names, for sharing outside the group")
    if hidden:
        # One shuffle for the whole visit, so that Player 3 is the same person in every file.
        shuffle = Random(st.session_state.setdefault("shuffle", Random().random()))
        game, beside = anonymous_pair(game, beside, shuffle)
    results = Scored(game, beside)
    if not results.played:
        st.info("No round is wholly entered yet, so there is nothing to export.")
        return
    with st.container(horizontal=True):
        for ending, label in _FILES.items():
            name = file_name(game, "Without names" if hidden else "Results", ending)
            download_button(label, name, partial(exported, game, ending, beside=beside), type="primary")
    warn(warnings(results)[-1:] if len(results.played) < len(game.rounds) else [])
    # The room may be watching, so no chart is shown until one is asked for.
    charts = dict(enumerate(every_chart(results)))
    chosen = st.selectbox(
        "A chart as a picture", charts, None, lambda index: charts[index][0], placeholder="Choose a chart"
    )
    if chosen is not None:
        title, figure = charts[chosen]
        mount.picture(figure(), file_name(game, title))
