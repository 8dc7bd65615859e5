"""Keeps to one server for each data folder: how a second start finds the first, and how it quits."""

import socket
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from truehue.errors import InputError
from truehue.storage.folder import Folder

asked_to_quit = threading.Event()
_QUITTING = "quitting"  # in place of the port


def _files(folder: Folder) -> tuple[Path, Path]:
    """The lock file and the port file. Each computer has its own, since the folder may be shared."""
    computer = "mac" if sys.platform == "darwin" else socket.gethostname()  # a Mac's changes with the network
    name = f".running-on-{computer}"
    return folder.path / f"{name}.lock", folder.path / f"{name}.port"


@contextmanager
def claimed(folder: Folder, port: int) -> Iterator[int | None]:
    """Hold the folder's lock for a server on `port`. If another holds it, give that one's port.

    An SQLite lock works on every system, and ends with its process however that ends.
    """
    lock, port_file = _files(folder)
    other = None
    with ExitStack() as held:
        # A folder that cannot be written is reported later, on the home screen.
        with suppress(InputError, OSError, sqlite3.Error, ValueError):
            folder.make()
            database = held.enter_context(closing(sqlite3.connect(lock, timeout=0.3, isolation_level=None)))
            if _takes_the_lock(database):
                port_file.write_text(str(port), encoding="ascii")
            else:
                other = int(port_file.read_text(encoding="ascii"))
        yield other


def ask_to_quit(folder: Folder, port: int) -> None:
    _lock, port_file = _files(folder)
    with suppress(OSError):
        if port_file.read_text(encoding="ascii") == str(port):
            port_file.write_text(_QUITTING, encoding="ascii")
    asked_to_quit.set()


def wait_for_one_that_quits(folder: Folder) -> None:
    lock, port_file = _files(folder)
    with suppress(OSError, sqlite3.Error, ValueError):
        if port_file.read_text(encoding="ascii") == _QUITTING:
            with closing(sqlite3.connect(lock, timeout=10, isolation_level=None)) as database:
                _takes_the_lock(database)


def is_running_on(folder: Folder, port: int) -> bool:
    if not all(path.exists() for path in _files(folder)):
        return False
    with claimed(folder, port) as other:
        return other == port


def _takes_the_lock(database: sqlite3.Connection) -> bool:
    try:
        database.execute("PRAGMA journal_mode = OFF")
        database.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return False
        raise
    return True
