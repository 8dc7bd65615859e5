"""Open a results sheet, a form's responses or a saved game."""

from dataclasses import replace
from functools import partial

import streamlit as st

from truehue import limits
from truehue.files import titled
from truehue.game.stage import for_reveal
from truehue.reading.grid import Source
from truehue.reading.palettes import read_palette
from truehue.reading.results.loading import load_game, preview_results
from truehue.results import sentences
from truehue.results.scoring import score
from truehue.storage.folder import Folder
from truehue.words import _
from truehue_dashboard.screens import column_uses
from truehue_dashboard.screens.navigation import errors_shown, go_to, heading, warn
from truehue_dashboard.screens.setup.variants import choose_ties


def show(folder: Folder) -> None:
    heading(_("Open a file"))
    left, right = st.columns([3, 2])
    sheet = left.file_uploader(_("A results sheet, a form’s responses, or a saved game"))
    colors = right.file_uploader(
        _("Its palette, if it has its own colors"), max_upload_size=limits.SHEET_MEGABYTES
    )
    if sheet is None:
        st.caption(
            _(
                "A sheet has the columns round, subject, player and color; or a name and a column for each "
                "subject; or round, question, player, guess and votes. Your file is not changed."
            )
        )
        return
    result, columns = st.container(), st.container()
    with result, errors_shown():
        palette, notes = read_palette(Source(colors.name, colors.getvalue())) if colors else (None, [])
        source = Source(sheet.name, sheet.getvalue())
        with columns:
            source = column_uses.choose(
                folder, source, partial(preview_results, palette=palette), has_rounds=True
            )
        game, more = load_game(source, palette=palette)
        st.subheader(_("{game}: {size}", game=game.rules.name, size=sentences.size(game)))
        if game.rules.has_counts:
            game = replace(game, settings=replace(game.settings, ties=choose_ties(game.settings.ties)))
        game, stage = for_reveal(titled(game, sheet.name))
        is_over = game.settings.already_played
        if st.button(_("Start the reveal") if is_over else _("Carry on with this game"), type="primary"):
            go_to(game=folder.add(game, stage))
        # The room may be watching, so the warnings themselves wait for the results.
        warn([*notes, *more])
        if not is_over:
            entered = sum(map(game.entered, game.rounds.values()))
            st.info(
                _(
                    "This game is not finished. Rounds entered so far: {entered} of {rounds}.",
                    entered=entered,
                    rounds=len(game.rounds),
                )
            )
        elif score(game).warnings:
            st.info(_("Some entries break a rule or are missing. The results will list them under Notes."))
