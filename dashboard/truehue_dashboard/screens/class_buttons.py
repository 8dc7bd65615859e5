"""Buttons and links that lead to a saved class, from any screen."""

import secrets
from collections.abc import Sequence

import streamlit as st

from truehue.storage.classes import SchoolClass
from truehue.words import _
from truehue_dashboard.screens.navigation import go_to
from truehue_dashboard.stage.html import as_markdown


def offer(classes: Sequence[SchoolClass], **address: str) -> None:
    """A button for each class, which goes to the address with that class."""
    if classes:
        st.markdown(_("Play with a class:"), width="content")
    for each in classes:
        if st.button(f"**{as_markdown(each.name)}**", key=f"class-{each.id}"):
            go_to(**address | {"class": each.id})


def play(school_class: SchoolClass) -> None:
    go_to(screen="setup", form=secrets.token_hex(4), **{"class": school_class.id})


def edit(school_class: SchoolClass | None) -> None:
    """Go to the screen that edits a class, or with None adds one."""
    address = {"class": school_class.id} if school_class else {}
    go_to(screen="classes", form=secrets.token_hex(4), **address)
