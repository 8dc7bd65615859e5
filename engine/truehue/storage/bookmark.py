"""Where a saved game stands, apart from its events: the stage, each window's state, and the clock."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from truehue.game.stage import Stage

_SAME_MOMENT = 2  # seconds, within which two tabs' keys may arrive in either order
_LONGEST_PAUSE = 600  # seconds; a longer one is a break, and no part of the game's time
_MOST_WINDOWS = 8
_ANY_WINDOW = "*"
_WINDOWS = "consoles"  # what the file calls `Bookmark.windows`


@dataclass(frozen=True)
class Clock:
    """The time played, and which page pressed a key last. Times are in seconds since 1970."""

    typist: str = ""  # the page that pressed last
    pressed_at: float = 0
    seconds: float = 0  # of play, until then

    def elapsed(self, now: float) -> float:
        """The seconds played until `now`, without long breaks."""
        pause = now - self.pressed_at
        return self.seconds + (pause if 0 < pause < _LONGEST_PAUSE else 0)

    def pressed(self, typist: str, at: float) -> "Clock":
        return Clock(typist, at, self.elapsed(at))

    def has_gone_on(self, typist: str, at: float, now: float) -> bool:
        """Whether another page has pressed since. A time in the future only means that the clock was set."""
        return typist != self.typist and at < self.pressed_at - _SAME_MOMENT <= now


@dataclass(frozen=True)
class Bookmark:
    """The stage, the clock, and each window's state as plain JSON, which only the dashboard reads."""

    stage: Stage = field(default_factory=Stage)
    windows: Mapping[str, Any] = field(default_factory=dict)
    clock: Clock = field(default_factory=Clock)

    def latest_window(self) -> Any:
        return next(reversed(list(self.windows.values())), {})

    def state_of(self, window: str) -> Any:
        return self.windows.get(window, self.windows.get(_ANY_WINDOW, {}))

    def with_window(self, window: str, stage: Stage, state: Any) -> "Bookmark":
        """Return it with a new stage and this window's state. Only the last few windows are kept."""
        others = [(name, other) for name, other in self.windows.items() if name != window]
        return replace(self, stage=stage, windows=dict([*others, (window, state)][-_MOST_WINDOWS:]))


_BOOKMARK = TypeAdapter(Bookmark)


def write_bookmark(bookmark: Bookmark) -> str:
    """Write a bookmark as JSON, with the stage's fields at the top level as in the first release."""
    data = _BOOKMARK.dump_python(bookmark, mode="json", exclude_defaults=True)
    return json.dumps({**data.pop("stage", {}), _WINDOWS: data.pop("windows", {}), **data})


def read_bookmark(text: str) -> Bookmark:
    """Parse a bookmark. If it is damaged, return an empty one, so that the game still opens."""
    try:
        data = dict(json.loads(text))
        if _WINDOWS not in data:
            data = _from_first_release(data)
        return _BOOKMARK.validate_python({**data, "stage": data, "windows": data[_WINDOWS]})
    except (ValueError, TypeError):
        return Bookmark()


def _from_first_release(view: dict[str, Any]) -> dict[str, Any]:
    """Convert a view of format 1, which all windows shared. Any window gets its half-typed text."""
    return {
        **{name: view[name] for name in ("step", "revealed", "table") if name in view},
        "secret": bool(view.get("secret")),
        "compared_games": [view["beside"]] if view.get("beside") else [],
        _WINDOWS: {_ANY_WINDOW: {"draft": view["draft"]}} if view.get("draft") else {},
    }
