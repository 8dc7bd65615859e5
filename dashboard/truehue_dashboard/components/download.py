"""A button that makes a file when it is pressed.

`st.download_button` offers a file from the run before the click, so it misses a value that was just typed,
and Streamlit forgets that file while the laptop sleeps. Here the click's own run makes the file and sends it.
"""

from collections.abc import Callable
from typing import Literal

import streamlit as st

from truehue.errors import InputError
from truehue_dashboard.components import mount
from truehue_dashboard.components.markup import plain


def download_button(
    label: str,
    file_name: str,
    make: Callable[[], bytes],
    *,
    key: str | None = None,
    type: Literal["primary", "secondary", "tertiary"] = "secondary",
) -> None:
    if not st.button(label, key=key, type=type):
        return
    try:
        with st.spinner("Making the file…"):
            content = make()
    except InputError as error:
        st.error(plain(error))
    else:
        mount.download(file_name, content)
