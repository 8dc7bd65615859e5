"""A form that is half filled in survives a refresh, a laptop's sleep and a restart of the server.

Nothing of it is on disk. The server's memory serves a refresh, and a hidden field on the page a restart.
"""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from truehue.words import _

Value = TypeVar("Value")

_latest: dict[str, tuple[str, dict[str, Any]]] = {}  # for each form, its draft's name and values


@dataclass(frozen=True)
class Draft:
    """`values` holds only what JSON can. `page` is new whenever the browser draws the form afresh."""

    page: str
    values: dict[str, Any]

    def field(self, name: str, usual: Value, widget: Callable[[Value, str], Value]) -> Value:
        """What `widget(default, key)` shows: `usual` until it is changed, and from then on what was chosen.

        The draft gives a widget only its default, so whatever the browser shows always counts first.
        """
        default: Value = self.values.get(name, usual)
        value = widget(default, f"{self.page}-{name}-{usual}")
        if value != default:
            self.values[name] = value
        return value

    def text(self, name: str, label: str, usual: str = "", **options: Any) -> str:
        box = partial(st.text_input, label, autocomplete="off", live="0ms", **options)
        return self._typed(name, usual, box)

    def lines(self, name: str, label: str, usual: str = "", **options: Any) -> str:
        return self._typed(name, usual, partial(st.text_area, label, **options))

    def _typed(self, name: str, usual: str, box: Callable[..., str]) -> str:
        """Keep the text before the page is drawn, since a refresh or Back may cut that run short."""
        key = f"{self.page}-{name}"

        def keep() -> None:
            self.values[name] = st.session_state[key]

        return self.field(name, usual, lambda value, _key: box(value, key=key, on_change=keep))

    def toggle(self, name: str, label: str) -> bool:
        return self.field(name, False, lambda value, key: st.toggle(label, value, key=key))

    def number(self, name: str, label: str, usual: int, **options: Any) -> int:
        """The caller checks the range, since Streamlit keeps the old number when it refuses a new one."""
        return self.field(
            name, usual, lambda value, key: st.number_input(label, value=value, key=key, **options)
        )

    def choice(self, name: str, label: str, texts: dict[Value, str], usual: Value, **options: Any) -> Value:
        """A row of buttons. A choice that is no longer offered gives way to the usual one."""

        def buttons(value: Value, key: str) -> Value:
            chosen = st.segmented_control(
                label, texts, default=value, required=True, format_func=texts.__getitem__, key=key, **options
            )
            return value if chosen is None else chosen

        if self.values.get(name) not in texts:
            self.values.pop(name, None)
        return self.field(name, usual, buttons)


@contextmanager
def kept(form: str, name: str = "") -> Iterator[Draft]:
    state, key = st.session_state, f"copy-{form}-{name}"
    hidden = st.container(key="unseen-draft")
    is_new = key not in state
    if is_new:
        latest_name, latest = _latest.get(form, (None, {}))
        afresh = _as_text(Draft(secrets.token_hex(4), latest if latest_name == name else {}))
        # A page that was open before the server knew of it answers with its own copy.
        state["draft"] = Draft(**json.loads(hidden.text_area(_("Draft"), afresh, key=key)))
    draft: Draft = state["draft"]
    _latest[form] = (name, draft.values)
    yield draft
    if not is_new:
        state[key] = _as_text(draft)
        hidden.text_area(_("Draft"), key=key)


def forget() -> None:
    _latest.clear()


def _as_text(draft: Draft) -> str:
    return json.dumps(asdict(draft))
