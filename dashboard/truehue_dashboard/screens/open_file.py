"""Open a results sheet, a form's responses or a saved game."""

from dataclasses import replace
from functools import partial

import streamlit as st

from truehue import limits
from truehue.files import titled
from truehue.game.model import Game
from truehue.game.seating import Guest
from truehue.game.stage import for_reveal
from truehue.reading.grid import Source
from truehue.reading.palettes import read_palette
from truehue.reading.results.loading import load_game, preview_results
from truehue.results import sentences
from truehue.results.scoring import score
from truehue.storage import group_files, groups
from truehue.storage.folder import Folder
from truehue.storage.groups import Group
from truehue.text import distinct, isolated
from truehue.words import _
from truehue_dashboard.screens import column_uses
from truehue_dashboard.screens.navigation import errors_shown, go_to, heading, warn
from truehue_dashboard.screens.setup.house_rules import choose_ties
from truehue_dashboard.stage.html import as_markdown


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
                "subject; or round, question, player, and guess and votes or star and right. "
                "Your file is not changed."
            )
        )
        return
    result, columns = st.container(), st.container()
    with result, errors_shown():
        palette, notes = read_palette(Source(colors.name, colors.getvalue())) if colors else (None, [])
        source = Source(sheet.name, sheet.getvalue())
        with columns, st.spinner(_("Reading…")):
            source = column_uses.choose(
                folder, source, partial(preview_results, palette=palette), has_rounds=True
            )
        with st.spinner(_("Reading…")):
            game, more = load_game(source, palette=palette)
        st.subheader(_("{game}: {size}", game=game.rules.name, size=sentences.size(game)))
        if game.rules.has_counts:
            game = replace(game, settings=replace(game.settings, ties=choose_ties(game.settings.ties)))
        game, group = _with_its_group(folder, game, sheet.name)
        game, stage = for_reveal(game)
        is_over = game.settings.already_played
        if st.button(_("Start the reveal") if is_over else _("Carry on with this game"), type="primary"):
            if group:
                group_files.save(folder, group)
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


def _with_its_group(folder: Folder, game: Game, file_name: str) -> tuple[Game, Group | None]:
    """Offer a game to the group whose names it has. Or else return its names as a new group too."""
    known, names = group_files.load_all(folder)[0], [player.name for player in game.players]
    if not names or any(group.id == game.group_id for group in known):
        return titled(game, file_name), None
    group, new = groups.with_these_names(known, names), None
    if not (group and st.toggle(as_markdown(_("These are {name}", name=isolated(group.name))), True)):
        name = distinct([*(each.name for each in known), titled(game, file_name).title])[-1]
        guests = [Guest(player.name, player.group) for player in sorted(game.players, key=lambda p: p.seat)]
        group = new = groups.new_group(name, guests)
    members = (guest.member if guest else "" for guest in group.find(names))
    players = tuple(
        replace(player, member=member) for player, member in zip(game.players, members, strict=True)
    )
    return replace(game, title=game.title or group.name, group_id=group.id, players=players), new
