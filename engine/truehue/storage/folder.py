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
from truehue.storage.saved_game import SavedGame, game_path
from truehue.storage.summaries import GameFile, Summary, SummaryCache
from truehue.words import _


class Folder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or platformdirs.user_data_path("truehue", appauthor=False)).expanduser().absolute()
        self._current: SavedGame | None = None
        self._cache = SummaryCache(self.path)

    def file(self, game_id: str) -> Path:
        return game_path(self.path, game_id)

    def add(self, game: Game, stage: Stage) -> str:
        """Save a new game, and return its id. That names its file, and holds nobody's name."""
        game_id = f"{datetime.now():%Y-%m-%d}-{game.kind}-{secrets.token_hex(4)}"
        self.make()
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

    def summaries(self, *, other_than: str | None = None) -> Iterator[Summary]:
        """Summarize each game that opens, as it is asked for. The one last played is first."""
        for file in self._game_files():
            if file.id != other_than:
                with suppress(InputError):
                    yield file.summary()

    def summaries_of_class(self, class_id: str) -> list[Summary]:
        return [game for game in self.summaries() if game.class_id == class_id]

    def _game_files(self) -> list[GameFile]:
        with self.errors_explained():
            return self._cache.files()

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
