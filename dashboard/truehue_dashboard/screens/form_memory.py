"""Keeps a half-filled form through a refresh, a laptop's sleep and a restart of the server.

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

Value = TypeVar("Value")

_HIDDEN_LABEL = "form-copy"  # nobody sees it or hears it
_latest: dict[str, tuple[str, dict[str, Any]]] = {}  # by a form's name, its id and its values


@dataclass(frozen=True)
class FormMemory:
    """Draws the fields of a form, and remembers what was entered. `values` holds only what JSON can."""

    key_prefix: str  # for the widgets; it is new whenever the browser draws the form afresh
    values: dict[str, Any]

    def field(self, name: str, usual: Value, widget: Callable[[Value, str], Value]) -> Value:
        """Draw `widget(default, key)` and return its value, which is `usual` until the user changes it.

        The memory gives a widget only its default, so whatever the browser shows always counts first.
        """
        default: Value = self.values.get(name, usual)
        value = widget(default, f"{self.key_prefix}-{name}-{usual}")
        if value != default:
            self.values[name] = value
        return value

    def text(self, name: str, label: str, usual: str = "", **options: Any) -> str:
        box = partial(st.text_input, label, autocomplete="off", live="0ms", **options)
        return self._typed(name, usual, box)

    def lines(self, name: str, label: str, usual: str = "", **options: Any) -> str:
        return self._typed(name, usual, partial(st.text_area, label, **options))

    def _typed(self, name: str, usual: str, box: Callable[..., str]) -> str:
        """Draw a text field that is remembered in a callback, since a refresh may cut the run short."""
        key = f"{self.key_prefix}-{name}"

        def keep() -> None:
            self.values[name] = st.session_state[key]

        return self.field(name, usual, lambda value, _key: box(value, key=key, on_change=keep))

    def toggle(self, name: str, label: str, usual: bool = False) -> bool:
        return self.field(name, usual, lambda value, key: st.toggle(label, value, key=key))

    def number(self, name: str, label: str, usual: int, **options: Any) -> int:
        """Draw a number field with no range. Streamlit would silently keep the old number for a bad one."""
        return self.field(
            name, usual, lambda value, key: st.number_input(label, value=value, key=key, **options)
        )

    def choice(self, name: str, label: str, texts: dict[Value, str], usual: Value, **options: Any) -> Value:
        """Draw a row of buttons. A choice that is no longer offered gives way to the usual one."""

        def buttons(value: Value, key: str) -> Value:
            chosen = st.segmented_control(
                label, texts, default=value, required=True, format_func=texts.__getitem__, key=key, **options
            )
            return value if chosen is None else chosen

        if self.values.get(name) not in texts:
            self.values.pop(name, None)
        return self.field(name, usual, buttons)


@contextmanager
def remembered(name: str, form_id: str = "") -> Iterator[FormMemory]:
    """Give the memory of the form called `name`. With another `form_id`, that form starts empty."""
    state, key = st.session_state, f"copy-{name}-{form_id}"
    hidden = st.container(key="unseen-form-copy")
    is_new = key not in state
    if is_new:
        latest_id, latest = _latest.get(name, (None, {}))
        afresh = _as_text(FormMemory(secrets.token_hex(4), latest if latest_id == form_id else {}))
        # A page that was open before the server knew of it answers with its own copy.
        state["form memory"] = FormMemory(**json.loads(hidden.text_area(_HIDDEN_LABEL, afresh, key=key)))
    form: FormMemory = state["form memory"]
    _latest[name] = (form_id, form.values)
    yield form
    if not is_new:
        state[key] = _as_text(form)
        hidden.text_area(_HIDDEN_LABEL, key=key)


def forget() -> None:
    _latest.clear()


def _as_text(form: FormMemory) -> str:
    return json.dumps(asdict(form))
