"""Writing a file so that it appears whole, or not at all."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1)  # seconds


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a temporary path to write to, and move it onto `path` if no error is raised."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        yield partial
        _move(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()


def _move(source: Path, target: Path) -> None:
    """Rename a file, trying for two seconds, since antivirus on Windows holds a new one for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
