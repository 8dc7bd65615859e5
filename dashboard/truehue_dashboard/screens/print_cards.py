"""The screen that makes a PDF of cards or slips to print."""

from base64 import b64encode
from typing import Any

import streamlit as st
from markupsafe import Markup

from truehue.exports import file_name
from truehue.game.model import Game
from truehue.game.records import Kind
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest
from truehue.paper.printing import make_pdf, notes, preview, score_sheets_pdf, sheets
from truehue.paper.printing.kit import Kit, KitType, kit_for, kit_for_class
from truehue.reading.class_lists.guests import read_class_list
from truehue.reading.grid import Source
from truehue.storage.folder import Folder
from truehue.words import _, ngettext, usual_paper
from truehue_dashboard.screens import form_memory
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.navigation import errors_shown, heading, warn
from truehue_dashboard.stage.html import tag


def show(folder: Folder) -> None:
    heading(_("Print cards"))
    st.write(_("With the boxed game you need none of this. Printed cards and slips can be scanned."))
    show_form(None)


def _choose(label: str, options: dict[Any, str], default: Any = None) -> Any:
    default = default or next(iter(options))
    return st.segmented_control(
        label, options, default=default, required=True, format_func=options.__getitem__, wrap=True
    )


def show_form(game: Game | None) -> None:
    """Draw the choices and a preview. With a game, they are for its seats, tables and colors."""
    kits = {
        "colorful": _("Colorful cards"),
        "true-colors": _("True Colors cards"),
        "slips": _("Pencil slips"),
    }
    choices, page = st.columns([3, 2], gap="medium")
    with choices, errors_shown():
        offered = {what: kits[what] for what in ((game.kind, "slips") if game else kits)}
        what = _choose(_("What"), offered, "slips" if game and game.way.is_printed_ahead else None)
        with st.container(horizontal=True, gap="medium"):
            paper = _choose(_("Paper"), {"a4": "A4", "letter": _("Letter")}, usual_paper(st.context.locale))
            ink = _choose(_("Ink"), {"mono": _("Black and white"), "color": _("Color")})
        only, guests, players = (None, [], 0) if game else _for_whom(what)
        backs = what != "slips" and st.toggle(
            _("A pattern on the backs, so that thin paper hides the card (print double-sided)"), wrap=True
        )
        if game:
            kit = kit_for(game, what, paper, ink, backs)
            name = file_name(game, _("Pencil slips") if what == "slips" else _("Cards"), ".pdf")
        else:
            if guests:
                kit = kit_for_class(guests, what, paper=paper, ink=ink, only=only)
            else:
                kit = Kit(what, players, paper, ink, backs, only=only)
            name = ngettext("{kit} for {count} player", "{kit} for {count} players", players, kit=kits[what])
            name += ".pdf"
        st.subheader(
            ngettext("This takes {count} sheet of paper", "This takes {count} sheets of paper", sheets(kit))
        )
        # Above the notes, which would move it from under a click as they come and go.
        download_button(_("Download the PDF"), name, lambda: make_pdf(kit), type="primary")
        warn(notes(kit))
        with page:
            _show_page(kit)


def show_score_sheets(game: Game) -> None:
    st.write(
        _(
            "Give each table its sheet, and have it handed in after each question. "
            "Any scrap of paper will do too."
        )
    )
    kit = kit_for(game, "slips", usual_paper(st.context.locale))
    if kit.printed_tables:
        name = file_name(game, _("Score sheets"), ".pdf")
        download_button(_("Download the PDF"), name, lambda: score_sheets_pdf(kit), type="primary")
    warn(notes(kit))


def _for_whom(what: KitType) -> tuple[Kind | None, list[Guest], int]:
    """Without a game: which game the slips are for, the names on them, and how many play."""
    only: Kind | None = None
    guests: list[Guest] = []
    with st.container(horizontal=True, gap="medium"):
        if what == "slips":
            only = _choose(_("For which game"), {kind: rules.name for kind, rules in RULES.items()})
        number = st.container(width=240)
    if only and RULES[only].plays_colors:
        label = _("Names, if you like. Give the game the same list later.")
        with form_memory.remembered("print") as form:
            typed = form.lines("names", label, height=120)
        if typed.strip():
            guests, remarks = read_class_list(Source.pasted(typed))
            warn(remarks)
    # The kit checks the range, since Streamlit keeps the old number when it refuses a new one.
    players = number.number_input(_("Players"), value=len(guests) or 28, disabled=bool(guests))
    return only, guests, players


def _show_page(kit: Kit) -> None:
    # In the page itself: `st.image` would keep the pupils' names at an address of their own.
    source = f"data:image/png;base64,{b64encode(preview(kit)).decode()}"
    st.html(tag("div.sheet", Markup('<img src="{}" alt="{}">').format(source, _("The first sheet"))))
