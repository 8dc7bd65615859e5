"""Saved games, as the screens list them."""

from contextlib import suppress

from truehue.errors import InputError
from truehue.game.folder import Folder
from truehue.game.model import Game
from truehue.game.view import View
from truehue.text import counted, isolated

_RECENT = 12


def label(folder: Folder, game_id: str, game: Game) -> str:
    played = folder.played(game_id)
    parts = (
        isolated(game.title),
        game.words.game,
        counted(len(game.players), "player"),
        f"{played.day} {played:%b, %H:%M}",
    )
    return " · ".join(filter(None, parts))


def recent(folder: Folder, most: int = _RECENT) -> dict[str, Game]:
    """The latest games that open, without their entries. Past games names any that does not."""
    games: dict[str, Game] = {}
    for game_id in folder.ids():
        with suppress(InputError):
            games[game_id] = folder.outline(game_id)
        if len(games) == most:
            break
    return games


def beside(folder: Folder, view: View) -> Game | None:
    """The game that the results are compared with, unless it has since been deleted or damaged."""
    with suppress(InputError):
        return folder.peek(view.beside) if view.beside else None
    return None
