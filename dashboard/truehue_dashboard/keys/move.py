"""A press, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from truehue.game.events import Event
from truehue.game.view import View


@dataclass(frozen=True)
class Press:
    """A `key` or a key with `shift`, named as the browser names it, or a click on what a screen offers."""

    what: str
    detail: str = ""
    code: str = ""  # where on the keyboard the key is

    @property
    def letter(self) -> str:
        """The character of a key, in capitals, whatever Caps Lock says."""
        return self.detail.upper() if self.what in ("key", "shift") and len(self.detail) == 1 else ""

    @property
    def number(self) -> int:
        return int(self.detail) if self.detail.isdecimal() else -1


@dataclass(frozen=True)
class Move:
    view: View
    events: Sequence[Event] = ()
    undo: bool = False
    redo: bool = False

    def saying(self, notice: str) -> "Move":
        return replace(self, view=replace(self.view, notice=notice))


def say(view: View, notice: str) -> Move:
    return Move(replace(view, notice=notice))


def ask(view: View, notice: str, what: str = "next") -> Move:
    """Hold a press back once, to say what is off."""
    return Move(replace(view, notice=notice, asked=what))
