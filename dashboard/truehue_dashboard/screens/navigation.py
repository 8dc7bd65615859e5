"""What every screen uses: going to another, the heading, pages, errors and warnings."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import NoReturn, TypeVar

import streamlit as st

from truehue.errors import InputError
from truehue.game.records import Kind
from truehue.words import _
from truehue_dashboard.stage.html import as_markdown

Item = TypeVar("Item")


def go_to(**address: str) -> NoReturn:
    """Go to the screen that these query parameters name. So a refresh and the browser's Back both work."""
    st.query_params.from_dict(address)
    st.rerun()


def to_set_up(kind: Kind, *, at_once: bool = False, **address: str) -> NoReturn:
    """Go to a fresh set-up. With `at_once`, it starts its game with the usual choices if it can."""
    form = secrets.token_hex(4)
    st.session_state["start at once"] = form if at_once else None
    go_to(screen="setup", kind=kind, form=form, **address)


def heading(title: str, key: str = "go-home") -> None:
    """Draw a title, with a Home button beside it."""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(title, width="stretch")
        if st.button(_("Home"), key=key):
            go_to(screen="home")


def paged(items: Sequence[Item], per_page: int, *, key: str) -> Sequence[Item]:
    """Draw a pager if the items need more than one page, and return those of the chosen page."""
    pages = ceil(len(items) / per_page)
    if pages < 2:
        return items
    if st.session_state.get(key, 1) > pages:  # the last item of the last page has gone
        st.session_state[key] = pages
    page = st.pagination(pages, key=key)
    return items[(page - 1) * per_page : page * per_page]


@contextmanager
def errors_shown() -> Iterator[None]:
    """Show an InputError on the page instead of raising it."""
    try:
        yield
    except InputError as error:
        st.error(as_markdown(error))


def warn(notes: list[str]) -> None:
    for note in notes:
        st.warning(as_markdown(note))
