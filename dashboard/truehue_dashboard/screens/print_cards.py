"""The screen that makes a PDF of cards or slips to print."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

import streamlit as st
from markupsafe import Markup

from truehue.exports import file_name
from truehue.game import setup
from truehue.game.model import Game
from truehue.game.records import Kind, Settings
from truehue.game.rulebook import RULES
from truehue.paper.printing import make_pdf, notes, preview, score_sheets_pdf, sheets
from truehue.paper.printing.kit import Kit, KitType, kit_for
from truehue.storage import group_files
from truehue.storage.folder import Folder
from truehue.storage.groups import Group
from truehue.words import _, ngettext, usual_paper
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.navigation import errors_shown, heading, warn
from truehue_dashboard.screens.setup import colors
from truehue_dashboard.stage.html import as_markdown, tag


def show(folder: Folder) -> None:
    heading(_("Print cards"))
    st.write(_("With the boxed game you need none of this. Printed cards and slips can be scanned."))
    group = _choose_group(folder)
    show_form(None, partial(_game_of, folder, group) if group else None)


def _choose_group(folder: Folder) -> Group | None:
    """Names are printed only for a group, since that keeps everybody's seat."""
    groups = {group.id: group for group in group_files.load_all(folder)[0]}
    if not groups:
        st.caption(_("For slips with names, start a game and say that you have a printer."))
        return None
    labels = {"": _("No names")} | {id: as_markdown(group.name) for id, group in groups.items()}
    asked_for = st.query_params.get("group", "")
    return groups.get(_choose(_("For whom"), labels, asked_for if asked_for in labels else ""))


def _game_of(folder: Folder, group: Group, kind: Kind) -> Game:
    """A game of the whole group, with its seats. True Colors has its tables too."""
    rules = RULES[kind]
    settings = Settings("tables" if rules.has_votes and len(group.tables) > 1 else "room")
    palette = colors.load(folder, kind) or rules.palette
    game = replace(setup.seated_game(kind, group.guests, settings, palette), title=group.name)
    rounds = setup.usual_rounds(kind, len(game.players), len(game.palette), settings)
    return setup.with_rounds(game, rounds, None, (), Random())


def _choose(label: str, options: dict[Any, str], default: Any = None) -> Any:
    default = default or next(iter(options))
    return st.segmented_control(
        label, options, default=default, required=True, format_func=options.__getitem__, wrap=True
    )


def show_form(game: Game | None, game_of_a_group: Callable[[Kind], Game] | None = None) -> None:
    """Draw the choices and a preview. With a game or a group, they are for its seats, tables and colors."""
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
        kind = game.kind if game else _game_of_the_kit(what)
        game = game_of_a_group(kind) if game_of_a_group else game
        # The kit checks the range, since Streamlit keeps the old number when it refuses a new one.
        players = len(game.players) if game else st.number_input(_("Players"), value=28, width=240)
        backs = what != "slips" and st.toggle(
            _("A pattern on the backs, so that thin paper hides the card (print double-sided)"), wrap=True
        )
        if game:
            kit = kit_for(game, what, paper, ink, backs)
            name = file_name(game, _("Pencil slips") if what == "slips" else _("Cards"), ".pdf")
        else:
            kit = Kit(what, players, paper, ink, backs, only=kind if what == "slips" else None)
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
    name, paper = file_name(game, _("Score sheets"), ".pdf"), usual_paper(st.context.locale)
    download_button(_("Download the PDF"), name, lambda: score_sheets_pdf(game, paper), type="primary")


def _game_of_the_kit(what: KitType) -> Kind:
    if what != "slips":
        return what
    kind: Kind = _choose(_("For which game"), {kind: rules.name for kind, rules in RULES.items()})
    return kind


def _show_page(kit: Kit) -> None:
    # In the page itself: `st.image` would keep the pupils' names at an address of their own.
    source = f"data:image/png;base64,{b64encode(preview(kit)).decode()}"
    st.html(tag("div.sheet", Markup('<img src="{}" alt="{}">').format(source, _("The first sheet"))))
