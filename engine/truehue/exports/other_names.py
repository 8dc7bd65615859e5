"""The names that players have besides those that they play under, for an anonymous export to blank."""

import os
from collections.abc import Sequence
from pathlib import Path

from truehue.game.events import PlayersSet
from truehue.game.model import Game
from truehue.reading.grid import Source
from truehue.storage import group_files, saved_game
from truehue.storage.folder import Folder
from truehue.words import _


def other_names(games: Sequence[Game], files: Sequence[Path] = ()) -> tuple[set[str], list[str]]:
    """The names in the games' groups and in their files' histories, and a note if a group is not found.

    A game holds only the names that its players go by. Its group is sought beside the files that the games
    came from, and in the usual data folder.
    """
    names = {name for file in files for name in _names_in_history(file)}
    usual = os.environ.get("TRUEHUE_DATA")
    folders = [*(Folder(file.parent) for file in files), Folder(Path(usual) if usual else None)]
    notes = []
    for group_id in {game.group_id for game in games if game.group_id}:
        if found := next(filter(None, (group_files.find(folder, group_id) for folder in folders)), None):
            names |= {name for member in found.members for name in (member.name, member.goes_by)}
        else:
            notes = [
                _(
                    "A game’s group is not in the data folder, so only the names that its players played "
                    "under are replaced. Read the subjects and questions before you share the file."
                )
            ]
    return names, notes


def _names_in_history(file: Path) -> set[str]:
    """Every player's name in a saved game, even if it was since corrected or removed. A sheet has none."""
    source = Source.from_path(file)
    if not source.data.startswith(saved_game.SIGNATURE):
        return set()
    with saved_game.opened_copy(source.data, source.journal) as copy:
        history = copy.read_all()[0]
    events = (event for action in history.in_force for event in action.events)
    return {player.name for event in events if isinstance(event, PlayersSet) for player in event.players}
