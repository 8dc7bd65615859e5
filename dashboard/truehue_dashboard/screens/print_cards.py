"""Print the cards."""

from typing import Any

import streamlit as st

from truehue.exports import file_name
from truehue.game.folder import Folder
from truehue.game.model import Game
from truehue.paper.kit import Kit, kit_for, make_pdf, notes, sheets
from truehue.text import counted
from truehue_dashboard.components.download import download_button
from truehue_dashboard.screens.navigation import errors_shown, heading, warn

_KITS = {"colorful": "Colorful cards", "true-colors": "True Colors cards", "slips": "Pencil slips"}


def show(folder: Folder) -> None:
    heading("Print cards")
    st.write(
        "With the boxed game you need none of this. Printed cards can be typed in, or scanned from one photo."
    )
    form(None)


def _choose(label: str, options: dict[Any, str], default: str | None = None) -> Any:
    chosen = default or next(iter(options))
    return st.segmented_control(
        label, options, default=chosen, required=True, format_func=options.__getitem__
    )


def form(game: Game | None) -> None:
    """With a game, the kit is for its seats, its tables and its colors."""
    with st.container(horizontal=True, gap="medium"):
        if game:
            what = _choose("What", {what: _KITS[what] for what in (game.kind, "slips")})
        else:
            what = _choose("What", _KITS | {"slips": "Pencil slips for both"})
        paper = _choose("Paper", {"a4": "A4", "letter": "Letter"})
        ink = _choose("Ink", {"mono": "Black and white", "color": "Color"})
    if game is None:
        # The kit checks the range, since Streamlit keeps the old number when it refuses a new one.
        players = st.number_input("Players", value=28, width=240)
    backs = what != "slips" and st.toggle(
        "A pattern on the backs, so that thin paper hides the card (print double-sided)"
    )
    with errors_shown():
        if game is None:
            kit = Kit(what, players, paper, ink, backs)
            name = f"{_KITS[what]} for {players} players.pdf"
        else:
            kit = kit_for(game, what, paper, ink, backs)
            name = file_name(game, "Pencil slips" if what == "slips" else "Cards", ".pdf")
        st.subheader(f"This takes {counted(sheets(kit), 'sheet')} of paper")
        # Above the notes, which would move it from under a click as they come and go.
        download_button("Download the PDF", name, lambda: make_pdf(kit), type="primary")
        warn(notes(kit))
