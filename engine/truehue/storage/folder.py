"""The data folder, and the saved games in it."""

import errno
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.stage import Stage
from truehue.storage.disk import replacing
from truehue.storage.saved_game import SUFFIX, SavedGame, game_path
from truehue.storage.summaries import GameFile, Summary, SummaryCache
from truehue.words import _

_DEMO = "watched-"


def _claim_to_count(game: Summary) -> tuple[bool, int, bool, datetime]:
    """Sort a game's files, with the one that counts last. A mere copy never beats a finished original."""
    is_finished_here = game.is_over and (game.was_entered_here or not game.is_a_copy)
    return is_finished_here, game.rounds_revealed, not game.is_a_copy, game.played


class Folder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or platformdirs.user_data_path("truehue", appauthor=False)).expanduser().absolute()
        self._current: SavedGame | None = None
        self._cache = SummaryCache(self.path)

    def file(self, game_id: str) -> Path:
        return game_path(self.path, game_id)

    def add(self, game: Game, stage: Stage, *, is_demo: bool = False) -> str:
        """Save a new game, and return its id. That names its file, and holds nobody's name.

        A demo takes the place of the last one, and is in no list.
        """
        game_id = f"{datetime.now():%Y-%m-%d}-{game.kind}-{secrets.token_hex(4)}"
        self.make()
        if is_demo:
            game_id = f"{_DEMO}{game_id}"
            for old in self.path.glob(f"{_DEMO}*{SUFFIX}"):
                self.delete(old.stem)
        with self.errors_explained():
            SavedGame.create(self.file(game_id), game, stage)
        return game_id

    def open(self, game_id: str) -> SavedGame:
        """Open a game to play it. The last one opened stays in memory, so that a key need not replay it."""
        path, saved = self.file(game_id), self._current
        if saved is None or saved.path != path:
            saved = self._current = SavedGame(path)
        return saved

    def peek(self, game_id: str) -> Game:
        """Read a game once, leaving the one that is being played in memory."""
        return SavedGame(self.file(game_id)).read()[0]

    def delete(self, game_id: str) -> None:
        path, self._current = self.file(game_id), None
        self.remove(path)
        self.remove(path.with_name(f"{path.name}-journal"))

    def ids(self) -> list[str]:
        """The ids of all saved games, damaged ones too. The one last played is first."""
        return [file.id for file in self._game_files()]

    def summary(self, game_id: str) -> Summary:
        """Summarize one game, or raise InputError if it does not open."""
        return self._cache.file(game_id).summary()

    def summaries(self) -> Iterator[Summary]:
        """Summarize each game that opens, as it is asked for. The one last played is first."""
        for file in self._game_files():
            with suppress(InputError):
                yield file.summary()

    def games(self) -> list[Summary]:
        """Each game once, the one last played first. A copy stands in only if it was played further."""
        summaries = list(self.summaries())
        chosen = {each.lasting_id: each for each in sorted(summaries, key=_claim_to_count)}
        return [each for each in summaries if chosen[each.lasting_id] is each]

    def games_of_group(self, group_id: str) -> list[Summary]:
        return [game for game in self.games() if game.group_id == group_id]

    def _game_files(self) -> list[GameFile]:
        with self.errors_explained():
            return [file for file in self._cache.files() if not file.id.startswith(_DEMO)]

    def make(self) -> None:
        """Create the folder if it is missing, for this user's eyes only."""
        with self.errors_explained():
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)

    def write(self, path: Path, data: bytes) -> None:
        """Write a file in the folder or in a subfolder, whole or not at all."""
        self.make()
        with self.errors_explained():
            path.parent.mkdir(exist_ok=True)
            with replacing(path) as partial:
                partial.write_bytes(data)

    def remove(self, path: Path) -> None:
        with self.errors_explained():
            path.unlink(missing_ok=True)

    @contextmanager
    def errors_explained(self) -> Iterator[None]:
        """Turn an OSError into an InputError that says what to do."""
        try:
            yield
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise InputError(_("The disk is full. Free some space.")) from error
            raise InputError(
                _(
                    "truehue cannot use its data folder, {path}: {why}. "
                    "Make it writable, or choose another with --data.",
                    path=self.path,
                    why=error.strerror,
                )
            ) from error
