"""The data folder: saved games, and the user's own packs of prompts."""

import errno
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path

import platformdirs

from truehue.disk import replacing
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.saved import SavedGame
from truehue.game.stage import Stage
from truehue.prompts import Pack, built_in, read_pack, write_pack
from truehue.words import _

SUFFIX = ".truehue"


class Folder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or platformdirs.user_data_path("truehue", appauthor=False)).expanduser().absolute()
        self._current: SavedGame | None = None

    def ids(self) -> list[str]:
        """The saved games, the one last played first."""
        with self._explained():
            paths = [path for path in self.path.glob(f"*{SUFFIX}") if not path.name.startswith(".")]
        return sorted((path.stem for path in paths), key=self.played, reverse=True)

    def played(self, game_id: str) -> datetime:
        """When a game was last played. One that cannot be opened goes by its file's date."""
        path = self.path / f"{game_id}{SUFFIX}"
        with suppress(InputError):
            return SavedGame(path).last_played()
        with suppress(OSError):
            return datetime.fromtimestamp(path.stat().st_mtime)
        return datetime.min

    def open(self, game_id: str) -> SavedGame:
        path, saved = self._file(game_id), self._current
        if saved is None or saved.path != path:
            saved = self._current = SavedGame(path)
        return saved

    def peek(self, game_id: str) -> Game:
        """Another game, without letting go of the one being played."""
        return SavedGame(self._file(game_id)).read()[0]

    def outline(self, game_id: str) -> Game:
        """Another game without its entries, which is much quicker to read."""
        return SavedGame(self._file(game_id)).outline()

    def add(self, game: Game, stage: Stage) -> str:
        """Save a new game. Its id, which names its file, holds nobody's name."""
        game_id = f"{datetime.now():%Y-%m-%d}-{game.kind}-{secrets.token_hex(4)}"
        with self._explained():
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
            SavedGame.create(self._file(game_id), game, stage)
        return game_id

    def delete(self, game_id: str) -> None:
        path, self._current = self._file(game_id), None
        with self._explained():
            path.unlink(missing_ok=True)
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)

    def packs(self) -> tuple[list[Pack], list[str]]:
        """The built-in packs and the user's own, and what is wrong with any that cannot be read."""
        packs, faults = list(built_in()), []
        for path in sorted(self.path.glob("packs/[!.]*.json")):
            try:
                with self._explained():
                    packs.append(read_pack(path.read_bytes()))
            except InputError as error:
                faults.append(f"{path.name}: {error}")
        return packs, faults

    def pack_of(self, game: Game) -> Pack | None:
        return next((pack for pack in self.packs()[0] if pack.name == game.settings.pack), None)

    def add_pack(self, pack: Pack) -> None:
        if not pack.name:
            raise InputError(_("The pack has no name. Give it one."))
        if pack.name.casefold() in (other.name.casefold() for other in self.packs()[0]):
            raise InputError(
                _("There is already a pack called “{name}”. Choose another name.", name=pack.name)
            )
        path = self._pack_file(pack.name)
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as partial:
                partial.write_bytes(write_pack(pack))

    def delete_pack(self, name: str) -> None:
        with self._explained():
            self._pack_file(name).unlink(missing_ok=True)

    def _pack_file(self, name: str) -> Path:
        """Any name makes a file name that every system accepts."""
        return self.path / "packs" / f"{sha256(name.casefold().encode()).hexdigest()[:16]}.json"

    def _file(self, game_id: str) -> Path:
        if not re.fullmatch(r"[^./\\:\0][^/\\:\0]{0,200}", game_id):
            raise InputError(_("This address names no saved game. Choose one from the home screen."))
        return self.path / f"{game_id}{SUFFIX}"

    @contextmanager
    def _explained(self) -> Iterator[None]:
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
