"""Saved games, as the screens list them."""

from itertools import islice

from truehue.game.model import Game
from truehue.results.sentences import who_played
from truehue.storage.folder import Folder
from truehue.text import isolated
from truehue.words import day_and_time

_RECENT = 12


def label(folder: Folder, game_id: str, game: Game) -> str:
    parts = (
        isolated(game.title),
        game.rules.name,
        who_played(game),
        day_and_time(folder.played(game_id)),
    )
    return " · ".join(filter(None, parts))


def recent(folder: Folder, most: int = _RECENT) -> dict[str, Game]:
    """The latest games that open, without their entries. Past games names any that does not."""
    return dict(islice(folder.outlines(), most))
