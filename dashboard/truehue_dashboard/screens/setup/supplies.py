"""Set-up's second question: what the room has got. From that and its size comes the way of answering."""

from functools import partial

import streamlit as st

from truehue.game import setup
from truehue.game.model import Game
from truehue.game.records import Kind, WayName
from truehue.game.ways import WAYS
from truehue.game.ways.way import Supplies
from truehue.rules.palette import STANDARD
from truehue.words import _, pgettext
from truehue_dashboard.screens import tiles
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.stage.html import painted, tag

_LOOKS = {
    "nothing": ("edit_note", STANDARD[2]),
    "printer": ("print", STANDARD[5]),
    "cards": ("playing_cards", STANDARD[8]),
    "call": ("videocam", STANDARD[3]),
}


def chosen(form: FormMemory, last: Game | None) -> Supplies:
    """What was clicked, or else what these players had last time."""
    supplies: Supplies = form.values.get("supplies", last.way.supplies if last else "nothing")
    return supplies


def choose_way(
    form: FormMemory, kind: Kind, supplies: Supplies, players: int, last: Game | None, *, at_tables: bool
) -> WayName:
    """A room with nothing has two ways, so draw the option for the other."""
    usual = setup.usual_way(kind, supplies, players, at_tables=at_tables)
    if supplies != "nothing" or not players or (at_tables and "hands" in WAYS[kind]):
        return usual
    usual = last.settings.way if last and last.way.supplies == "nothing" else usual
    if "stars" in WAYS[kind]:
        has_stars = form.toggle("stars", _("Stars"), usual == "stars")
        st.caption(
            _("Tables tell you only who got the most and who guessed right. Otherwise you type every count.")
        )
        return "stars" if has_stars else "cup"
    by_hands = form.toggle("hands", _("Hands up"), usual == "hands")
    st.caption(_("You count hands for each color, and players keep their own scores."))
    return "hands" if by_hands else "scraps"


def show_tiles(form: FormMemory, kind: Kind, way: WayName, players: int, *, at_tables: bool) -> None:
    titles = {
        "nothing": pgettext("what a room has got", "Nothing"),
        "printer": _("A printer"),
        "cards": _("Cards"),
        "call": _("A video call"),
    }
    with st.container(horizontal=True, key="tiles-of-supplies", gap="xsmall"):
        for supplies in setup.supplies_for(kind):
            is_chosen = WAYS[kind][way].supplies == supplies
            usual = setup.usual_way(kind, supplies, players, at_tables=at_tables)
            icon, color = _LOOKS[supplies]
            tiles.tile(
                supplies,
                titles[supplies],
                tag("div.picture-of", tiles.icon(icon), style=painted(color.hex)),
                tag("b", titles[supplies]),
                tag("span", WAYS[kind][way if is_chosen else usual].description()),
                is_chosen=is_chosen,
                on_click=partial(form.values.update, supplies=supplies),
            )
