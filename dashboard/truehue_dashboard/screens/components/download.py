"""A button that makes a file when it is pressed.

`st.download_button` offers a file from the run before the click, so it misses a value that was just typed,
and Streamlit forgets that file while the laptop sleeps. Here the click's own run makes the file and sends it.
"""

import secrets
from base64 import b64encode
from collections.abc import Callable
from typing import Literal

import streamlit as st

from truehue.errors import InputError
from truehue.words import _
from truehue_dashboard.screens.components import mount
from truehue_dashboard.stage.html import as_markdown


def download_button(
    label: str,
    file_name: str,
    make: Callable[[], bytes],
    *,
    key: str | None = None,
    type: Literal["primary", "secondary", "tertiary"] = "secondary",
) -> None:
    key = key or label
    # A quick click elsewhere can cut this run short, so later runs send the file too. It is saved once.
    made: dict[str, dict[str, str]] = st.session_state.setdefault("downloads", {})
    if st.button(label, key=key, type=type):
        try:
            with st.spinner(_("Making the file…")):
                content = b64encode(make()).decode()
                made[key] = {"id": secrets.token_hex(4), "name": file_name, "base64": content}
        except InputError as error:
            st.error(as_markdown(error))
    if key in made:
        mount.download(made[key])
