"""What a click on a screen's parts sends. In the projector's window, nothing."""

from collections.abc import Callable
from dataclasses import dataclass

from truehue_dashboard.control.commands import Command, Mark


def _nothing(*parts: object) -> None:
    return None


@dataclass(frozen=True)
class Clicks:
    tile: Callable[[int], Command | None] = _nothing
    group: Callable[[str], Command | None] = _nothing
    table: Callable[[str], Command | None] = _nothing
    color: Callable[[int], Command | None] = _nothing
    more_hands: Callable[[int, int], Command] | None = None  # so many more, for a color
    choice: Callable[[int], Command | None] = _nothing
    switch: Callable[[Mark, int], Command | None] = _nothing
    current_tile: int | None = None
