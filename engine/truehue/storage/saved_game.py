"""One game in one SQLite file: its actions, its bookmark, and each browser's last key number."""

import re
import sqlite3
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath
from typing import Annotated

from pydantic import Field, TypeAdapter

from truehue.errors import InputError
from truehue.game.events import Event, Undone, events_of
from truehue.game.history import Action, History
from truehue.game.model import Game
from truehue.game.stage import Stage, counted, go, settle
from truehue.game.ways import WAYS
from truehue.storage.bookmark import Bookmark, read_bookmark, write_bookmark
from truehue.storage.disk import replacing
from truehue.words import _

FORMAT = 3
SUFFIX = ".truehue"
SIGNATURE = b"SQLite format 3\0"
_WAIT = 3  # seconds, for another program to let go of the file
_APPLICATION = int.from_bytes(b"thue")
_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {_APPLICATION};
CREATE TABLE actions (number INTEGER PRIMARY KEY, time TEXT NOT NULL, events TEXT NOT NULL);
CREATE TABLE view (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
CREATE TABLE clients (id TEXT PRIMARY KEY, last_key INTEGER NOT NULL);
"""
_EVENTS = TypeAdapter(tuple[Annotated[Event | Undone, Field(discriminator="type")], ...])
_LAST_PLAYED = """
SELECT time FROM actions WHERE json_extract(events, '$[0].type') != 'titled' ORDER BY number DESC LIMIT 1
"""


@dataclass
class Edit:
    """Changes to a saved game that are stored together, or not at all."""

    _db: sqlite3.Connection
    history: History
    bookmark: Bookmark

    @property
    def game(self) -> Game:
        return self.history.game

    def record(self, events: Sequence[Event | Undone]) -> None:
        """Add one action."""
        number = self.history.latest.number + 1 if self.history.latest else 1
        action = Action(number, datetime.now(UTC).isoformat(), tuple(events))
        body = _EVENTS.dump_json(action.events).decode()
        self._db.execute("INSERT INTO actions VALUES (?, ?, ?)", (number, action.time, body))
        self._db.execute(f"PRAGMA user_version = {FORMAT}")  # an older truehue may not know these events
        self.history = self.history.extended([action])

    def is_new(self, client: str, number: int) -> bool:
        """Note a browser's key number, and say whether this is the first time that it arrives."""
        upsert = (
            "INSERT INTO clients VALUES (?, ?) ON CONFLICT (id) "
            "DO UPDATE SET last_key = excluded.last_key WHERE last_key < excluded.last_key"
        )
        return self._db.execute(upsert, (client, number)).rowcount == 1


class SavedGame:
    """Reads and edits a game's file. It is open only during a call, so it can be copied or shared."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = History()  # spares replaying the whole file at every key
        self._one_at_a_time = threading.RLock()  # a second caller waits, and does not repeat the first's work

    @classmethod
    def create(cls, path: Path, game: Game, stage: Stage) -> "SavedGame":
        with replacing(path) as partial, _connect(partial, "rwc") as db:
            db.executescript(_SCHEMA)
            Edit(db, History(), Bookmark()).record(events_of(game))
            stage = replace(stage, revealed=go(game, stage, stage.step).revealed)
            _write_bookmark(db, Bookmark(settle(game, stage)))
            db.execute("COMMIT")
        return cls(path)

    def read(self) -> tuple[Game, Stage]:
        """The game as it counts, without any draft, and where it stands."""
        history, bookmark = self.read_all()
        stage = settle(history.game, bookmark.stage)
        return dated(counted(history.game, stage), history), replace(stage, before_drafts=())

    def read_all(self) -> tuple[History, Bookmark]:
        with self._begin("BEGIN") as edit:
            return edit.history, edit.bookmark

    def last_played(self) -> datetime:
        """When its last action was, in local time. Giving it a new name is not playing it."""
        with self._transaction("BEGIN", wait=0.05) as db:  # a list of games does not wait for a locked one
            row = db.execute(_LAST_PLAYED).fetchone()
        return local_time(str(row and row[0]))

    @contextmanager
    def edit(self) -> Iterator[Edit]:
        """Give an `Edit` in a write transaction, and commit it unless an error is raised."""
        with self._begin("BEGIN IMMEDIATE") as edit:
            before = edit.bookmark
            yield edit
            if edit.bookmark != before:
                _write_bookmark(edit._db, edit.bookmark)
            edit._db.execute("COMMIT")
            self._known = edit.history

    @contextmanager
    def _begin(self, statement: str) -> Iterator[Edit]:
        with self._one_at_a_time, self._transaction(statement) as db:
            history = self._known = _caught_up(db, self._known)
            row = db.execute("SELECT json FROM view").fetchone()
            yield Edit(db, history, read_bookmark(row[0]) if row else Bookmark())

    @contextmanager
    def _transaction(self, statement: str, wait: float = _WAIT) -> Iterator[sqlite3.Connection]:
        """Begin a transaction, once the file is known to be a saved game that this release can read."""
        if not self.path.is_file():
            raise not_found()
        with _connect(self.path, "rw", wait) as db:
            db.execute(statement)
            _check_format(db)
            yield db


def dated(game: Game, history: History) -> Game:
    """The game with its lasting id, and the local date on which its first entry was made."""
    day = local_time(history.first_entry).date() if history.first_entry else None
    return replace(game, id=game.id or history.created, played_on=day)


def local_time(stored: str) -> datetime:
    with _errors_as_damage():
        return datetime.fromisoformat(stored).astimezone().replace(tzinfo=None)


def game_path(folder: Path, game_id: str) -> Path:
    """The file of a game. An id comes from the page's address, so one that leads elsewhere is refused."""
    if not re.fullmatch(r"[^./\\\0][^/\\\0]{0,200}", game_id) or PureWindowsPath(game_id).drive:
        raise InputError(_("This address names no saved game. Choose one from the home screen."))
    return folder / f"{game_id}{SUFFIX}"


def not_found() -> InputError:
    return InputError(_("This game is no longer in the data folder. It may have been moved or deleted."))


@contextmanager
def opened_copy(data: bytes, journal: bytes = b"") -> Iterator[SavedGame]:
    """Open a saved game's bytes. With its journal, a write that was cut short is rolled back."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy.write_bytes(data)
        Path(folder, "copy-journal").write_bytes(journal)
        yield SavedGame(copy)


@contextmanager
def _connect(path: Path, mode: str, wait: float = _WAIT) -> Iterator[sqlite3.Connection]:
    # The default rollback journal stays: WAL does not work on the network drives that schools use.
    # Four slashes keep a Windows share's server name out of the URI's authority, which SQLite refuses.
    uri = path.absolute().as_uri()
    uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    try:
        with closing(
            sqlite3.connect(f"{uri}?mode={mode}", uri=True, isolation_level=None, timeout=wait)
        ) as db:
            yield db
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise _error_for(getattr(error, "sqlite_errorcode", 0) & 0xFF) from error


def _error_for(code: int) -> InputError:
    """The error to show for an SQLite error code."""
    match code:
        case sqlite3.SQLITE_FULL:
            return InputError(_("The disk is full. Free some space."))
        case sqlite3.SQLITE_IOERR:
            return InputError(
                _("The disk is full or cannot be reached. Free some space, or reconnect the drive.")
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM | sqlite3.SQLITE_CANTOPEN:
            return InputError(
                _(
                    "truehue may not write to its data folder. "
                    "Make it writable, or choose another with --data."
                )
            )
        case sqlite3.SQLITE_BUSY:
            return InputError(_("Another program is holding this game’s file. Close that program."))
    return damaged()


class DamagedGame(InputError):
    """The file will not open until it is replaced, unlike one that is only locked."""


def damaged() -> InputError:
    return DamagedGame(_("This saved game is damaged. Open a copy or an export of it, if you have one."))


@contextmanager
def _errors_as_damage() -> Iterator[None]:
    """Report an error in parsing or replaying as a damaged file."""
    try:
        yield
    except (ValueError, LookupError) as error:
        raise damaged() from error


def _write_bookmark(db: sqlite3.Connection, bookmark: Bookmark) -> None:
    db.execute("REPLACE INTO view VALUES (1, ?)", (write_bookmark(bookmark),))


def _check_format(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise InputError(_("This file is damaged, or is no saved truehue game. Choose another file."))
    if (found := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
        raise InputError(
            _(
                "This game was saved by a newer truehue (format {found}; this one reads {known}). "
                "Update truehue to open it.",
                found=found,
                known=FORMAT,
            )
        )


def _caught_up(db: sqlite3.Connection, known: History) -> History:
    """Extend the `known` history with the actions that have been added to the file since."""
    last = known.latest
    if last and db.execute("SELECT time FROM actions WHERE number = ?", (last.number,)).fetchone() != (
        last.time,
    ):
        known, last = History(), None  # the file was swapped for another
    start = last.number + 1 if last else 1
    rows = db.execute("SELECT * FROM actions WHERE number >= ? ORDER BY number", (start,)).fetchall()
    if last and not rows:
        return known
    with _errors_as_damage():
        history = known.extended(Action(n, time, _EVENTS.validate_json(body)) for n, time, body in rows)
        has_no_gap = [row[0] for row in rows] == list(range(start, start + len(rows)))
        is_sound = has_no_gap and _is_consistent(history.game)
    if not is_sound:
        raise damaged()
    return history


def _is_consistent(game: Game) -> bool:
    """Whether everything that the events refer to is there."""
    entries = {entry for round in game.all_rounds.values() for entry in round.entries.values()}
    colors = {color for entry in entries for color in entry.colors}.union(game.removed)
    colors.update(color for round in game.all_rounds.values() for color in round.hands)
    return (
        bool(game.rounds and game.palette)
        and game.settings.way in WAYS[game.kind]
        and (bool(game.players) == game.rules.has_players or game.way.brings_names)
        and all(count > 0 for round in game.all_rounds.values() for count in round.hands.values())
        and min(game.rounds) >= 1
        and colors <= set(range(len(game.palette)))
        and all(color.name and re.fullmatch("#[0-9A-F]{6}", color.hex) for color in game.palette)
        and all(player.name and player.place >= 1 for player in game.players)
    )
