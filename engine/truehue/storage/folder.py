"""The data folder: saved games, classes, and the user's own packs of prompts."""

import errno
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import platformdirs

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.prompt_deck import seen_and_planned
from truehue.game.stage import Stage
from truehue.prompts import Pack, built_in, built_in_any_language, read_pack, write_pack
from truehue.storage.classes import SchoolClass, read_class, write_class
from truehue.storage.disk import replacing
from truehue.storage.saved_game import SavedGame
from truehue.text import distinct, quoted
from truehue.words import _

SUFFIX = ".truehue"

Stored = TypeVar("Stored", Pack, SchoolClass)


def _in_natural_order(name: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(6), name.casefold())


def _told_apart(found: dict[Path, Stored]) -> tuple[dict[Path, Stored], list[str]]:
    """Give each pack or class a name of its own, with a note for each one that had another's.

    A sync program's conflict copy has a longer file name than the original, so it gets the number.
    """
    paths = sorted(found, key=lambda path: len(path.name))
    named, notes = {}, []
    for path, name in zip(paths, distinct(found[path].name for path in paths), strict=True):
        named[path] = replace(found[path], name=name)
        if name != found[path].name:
            notes.append(
                _(
                    "{copy} is a second file of {name}, perhaps from a sync program. "
                    "Compare the two, and rename or delete one.",
                    copy=quoted(name),
                    name=quoted(found[path].name),
                )
            )
    return named, notes


@lru_cache(maxsize=1024)
def _prompts_of(path: Path, version: tuple[int, int]) -> tuple[list[str], list[str]]:
    """A file is read again only once its `version` changes."""
    history, bookmark = SavedGame(path).read_all()
    return seen_and_planned(history, bookmark.stage)


class Folder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or platformdirs.user_data_path("truehue", appauthor=False)).expanduser().absolute()
        self._current: SavedGame | None = None

    def make(self) -> None:
        with self._explained():
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)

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
        path, saved = self.file(game_id), self._current
        if saved is None or saved.path != path:
            saved = self._current = SavedGame(path)
        return saved

    def peek(self, game_id: str) -> Game:
        """Another game, without letting go of the one being played."""
        return SavedGame(self.file(game_id)).read()[0]

    def outline(self, game_id: str) -> Game:
        """Another game without its entries, which is much quicker to read."""
        return SavedGame(self.file(game_id)).outline()

    def outlines(self) -> Iterator[tuple[str, Game]]:
        """Each game that opens, with its id: the one last played first."""
        for game_id in self.ids():
            try:
                yield game_id, self.outline(game_id)
            except InputError:
                continue

    def add(self, game: Game, stage: Stage) -> str:
        """Save a new game. Its id, which names its file, holds nobody's name."""
        game_id = f"{datetime.now():%Y-%m-%d}-{game.kind}-{secrets.token_hex(4)}"
        self.make()
        with self._explained():
            SavedGame.create(self.file(game_id), game, stage)
        return game_id

    def delete(self, game_id: str) -> None:
        path, self._current = self.file(game_id), None
        with self._explained():
            path.unlink(missing_ok=True)
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)

    def packs(self) -> tuple[list[Pack], list[str]]:
        """The built-in packs and the user's own, and notes on files that are damaged or doubled."""
        packs, faults = self._read_all("packs", read_pack)
        return [*built_in(), *sorted(packs.values(), key=lambda pack: _in_natural_order(pack.name))], faults

    def pack_of(self, game: Game) -> Pack | None:
        """In whatever language it is, and with what the game's class has seen."""
        if (name := game.settings.pack) is None:
            return None
        own = self._own_packs()
        named = (pack for pack in (*own.values(), *built_in_any_language()) if pack.name == name)
        pack = next(named, None) or own.get(self._pack_file(name))  # a renamed pack keeps its file
        return pack and replace(pack, seen=tuple(self.prompts_seen_by(game.class_id)))

    def prompts_seen_by(self, class_id: str | None) -> list[str]:
        """The latest last. Those that wait in a game come first, so they are the first to be drawn again."""
        seen: list[str] = []
        planned: list[str] = []
        for game_id, game in self.outlines() if class_id else ():
            if game.class_id == class_id:
                with suppress(InputError, OSError):
                    status = (path := self.file(game_id)).stat()
                    its_seen, its_planned = _prompts_of(path, (status.st_mtime_ns, status.st_size))
                    seen, planned = its_seen + seen, its_planned + planned
        return planned + seen

    def add_pack(self, pack: Pack) -> None:
        self._check_pack_name(pack.name)
        path = self._pack_file(pack.name)
        if path in self._own_packs():  # it holds a pack that was renamed
            path = path.with_stem(secrets.token_hex(8))
        self.write(path, write_pack(pack))

    def replace_pack(self, name: str, pack: Pack) -> None:
        if pack.name.casefold() != name.casefold():
            self._check_pack_name(pack.name)
        self.write(self._stored_pack(name) or self._pack_file(pack.name), write_pack(pack))

    def delete_pack(self, name: str) -> None:
        if path := self._stored_pack(name):
            with self._explained():
                path.unlink(missing_ok=True)

    def _own_packs(self) -> dict[Path, Pack]:
        return self._read_all("packs", read_pack)[0]

    def _stored_pack(self, name: str) -> Path | None:
        own = self._own_packs()
        return next((path for path in own if own[path].name.casefold() == name.casefold()), None)

    def _check_pack_name(self, name: str) -> None:
        if not name:
            raise InputError(_("The pack has no name. Give it one."))
        others = (*built_in_any_language(), *self._own_packs().values())
        if name.casefold() in (other.name.casefold() for other in others):
            raise InputError(_("There is already a pack called “{name}”. Choose another name.", name=name))

    def classes(self) -> tuple[list[SchoolClass], list[str]]:
        """By name, with 7B before 10A; and notes on files that are damaged or doubled."""
        found, faults = self._read_all("classes", read_class)
        classes = (replace(each, id=path.stem) for path, each in found.items())
        return sorted(classes, key=lambda each: _in_natural_order(each.name)), faults

    def school_class(self, class_id: str | None) -> SchoolClass | None:
        return next((each for each in self.classes()[0] if each.id == class_id), None)

    def save_class(self, school_class: SchoolClass) -> None:
        others = (each.name.casefold() for each in self.classes()[0] if each.id != school_class.id)
        if school_class.name.casefold() in others:
            raise InputError(
                _("There is already a class called “{name}”. Choose another name.", name=school_class.name)
            )
        self.write(self._class_file(school_class), write_class(school_class))

    def delete_class(self, school_class: SchoolClass, *, with_games: bool) -> None:
        for game_id, _game in list(self.games_of(school_class)) if with_games else ():
            self.delete(game_id)
        with self._explained():
            self._class_file(school_class).unlink(missing_ok=True)

    def games_of(self, school_class: SchoolClass) -> Iterator[tuple[str, Game]]:
        return ((id, game) for id, game in self.outlines() if game.class_id == school_class.id)

    def _class_file(self, school_class: SchoolClass) -> Path:
        return self.path / "classes" / f"{school_class.id}.json"

    def _read_all(self, kind: str, read: Callable[[bytes], Stored]) -> tuple[dict[Path, Stored], list[str]]:
        found, faults = {}, []
        for path in sorted(self.path.glob(f"{kind}/[!.]*.json")):
            try:
                with self._explained():
                    found[path] = read(path.read_bytes())
            except InputError as error:
                faults.append(f"{path.name}: {error}")
        named, notes = _told_apart(found)
        return named, faults + notes

    def write(self, path: Path, data: bytes) -> None:
        self.make()
        with self._explained():
            path.parent.mkdir(exist_ok=True)
            with replacing(path) as partial:
                partial.write_bytes(data)

    def _pack_file(self, name: str) -> Path:
        """Any name makes a file name that every system accepts."""
        return self.path / "packs" / f"{sha256(name.casefold().encode()).hexdigest()[:16]}.json"

    def file(self, game_id: str) -> Path:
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
