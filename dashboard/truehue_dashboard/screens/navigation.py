"""The address names the screen, so a refresh and the browser's Back both work."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import streamlit as st

from truehue.errors import InputError
from truehue.words import _
from truehue_dashboard.stage.html import as_markdown


def go_to(**address: str) -> NoReturn:
    st.query_params.from_dict(address)
    st.rerun()


def heading(title: str, key: str = "go-home") -> None:
    """A title, with the way home beside it."""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(title, width="stretch")
        if st.button(_("Home"), key=key):
            go_to(screen="home")


@contextmanager
def errors_shown() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        st.error(as_markdown(error))


def warn(notes: list[str]) -> None:
    for note in notes:
        st.warning(as_markdown(note))
