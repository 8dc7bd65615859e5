"""The games that have no group: a crowd's, an earlier release's, and any that does not open."""

import streamlit as st

from truehue.storage import group_files
from truehue.storage.folder import Folder
from truehue.words import _
from truehue_dashboard.screens import saved_games
from truehue_dashboard.screens.navigation import heading
from truehue_dashboard.stage.html import as_markdown


def show(folder: Folder) -> None:
    heading(_("Games without a group"))
    groups = {group.id for group in group_files.load_all(folder)[0]}
    of_a_group = {game.id for game in folder.summaries() if game.group_id in groups}
    ids = [game_id for game_id in folder.ids() if game_id not in of_a_group]
    if not ids:
        st.write(_("There are none. A group’s games are on its own page."))
    saved_games.show(folder, ids)
    where = as_markdown(folder.path)
    st.caption(_("Each game is one file in {folder}. Copy the file to share the game.", folder=where))
