"""Set-up for a saved class: a click on whoever is absent."""

import streamlit as st

from truehue.game.seating import Guest
from truehue.storage.classes import SchoolClass
from truehue.text import folded
from truehue.words import _
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.stage.html import as_markdown


def choose(form: FormMemory, school_class: SchoolClass) -> tuple[list[Guest], list[Guest]]:
    """Draw a button for each pupil. Return who is here, and who is absent."""
    guests = sorted(school_class.guests, key=lambda guest: folded(guest.name))
    names = {guest.seat: as_markdown(guest.name) for guest in guests}

    def pills(seats: list[int | None], key: str) -> list[int | None]:
        return st.pills(
            _("Click whoever is absent"),
            names,
            selection_mode="multi",
            default=[seat for seat in seats if seat in names],
            format_func=names.__getitem__,
            key=key,
        )

    nobody: list[int | None] = []
    with st.container(key="attendance"):
        seats = form.field("absent", nobody, pills)
    here = [guest for guest in school_class.guests if guest.seat not in seats]
    return here, [guest for guest in guests if guest.seat in seats]
