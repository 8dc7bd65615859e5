"""Print the cards."""

from typing import Any

import streamlit as st

from truehue.exports import file_name
from truehue.game.folder import Folder
from truehue.game.model import Game
from truehue.paper.kit import Kit, kit_for, make_pdf, notes, sheets
from truehue.words import _, ngettext
from truehue_dashboard.components.download import download_button
from truehue_dashboard.screens.navigation import errors_shown, heading, warn


def show(folder: Folder) -> None:
    heading(_("Print cards"))
    st.write(
        _(
            "With the boxed game you need none of this. "
            "Printed cards can be typed in, or scanned from one photo."
        )
    )
    form(None)


def _choose(label: str, options: dict[Any, str]) -> Any:
    first = next(iter(options))
    return st.segmented_control(label, options, default=first, required=True, format_func=options.__getitem__)


def form(game: Game | None) -> None:
    """With a game, the kit is for its seats, its tables and its colors."""
    kits = {
        "colorful": _("Colorful cards"),
        "true-colors": _("True Colors cards"),
        "slips": _("Pencil slips"),
    }
    with st.container(horizontal=True, gap="medium"):
        if game:
            what = _choose(_("What"), {what: kits[what] for what in (game.kind, "slips")})
        else:
            what = _choose(_("What"), kits | {"slips": _("Pencil slips for both")})
        paper = _choose(_("Paper"), {"a4": "A4", "letter": _("Letter")})
        ink = _choose(_("Ink"), {"mono": _("Black and white"), "color": _("Color")})
    if game is None:
        # The kit checks the range, since Streamlit keeps the old number when it refuses a new one.
        players = st.number_input(_("Players"), value=28, width=240)
    backs = what != "slips" and st.toggle(
        _("A pattern on the backs, so that thin paper hides the card (print double-sided)")
    )
    with errors_shown():
        if game is None:
            kit = Kit(what, players, paper, ink, backs)
            name = (
                ngettext("{kit} for {count} player", "{kit} for {count} players", players, kit=kits[what])
                + ".pdf"
            )
        else:
            kit = kit_for(game, what, paper, ink, backs)
            name = file_name(game, _("Pencil slips") if what == "slips" else _("Cards"), ".pdf")
        st.subheader(
            ngettext("This takes {count} sheet of paper", "This takes {count} sheets of paper", sheets(kit))
        )
        # Above the notes, which would move it from under a click as they come and go.
        download_button(_("Download the PDF"), name, lambda: make_pdf(kit), type="primary")
        warn(notes(kit))
