"""Shows that a command is at work. It writes to standard error, and only if that is a terminal."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil

import click

from truehue.words import _

_STEPS = 100_000  # in one file
_PATIENCE = 1.0  # seconds


@contextmanager
def reading(files: int) -> Iterator[Callable[[float], None]]:
    """Draw a bar for so many files, and give a function that moves it on by a share of one."""
    with click.progressbar(
        length=files * _STEPS, label=_("Reading…"), file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        yield lambda share: bar.update(ceil(share * _STEPS))


@contextmanager
def saying(line: str) -> Iterator[None]:
    """Print a line if work that cannot be counted takes over a second."""
    timer = threading.Timer(_PATIENCE, partial(click.echo, line, err=True))
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
