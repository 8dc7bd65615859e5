"""Text areas that are sent at every pause in the typing."""

from importlib.resources import files

import streamlit as st


def send_as_typed() -> None:
    js = (files(__package__) / "as_typed.js").read_text(encoding="utf-8")
    st.components.v2.component("as_typed", js=js)(key="unseen-as-typed")
