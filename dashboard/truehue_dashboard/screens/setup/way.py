"""Set-up: how the room will answer."""

import streamlit as st

from truehue.game.model import KINDNESS_FROM
from truehue.game.records import Kind, WayName
from truehue.game.setup import usual_way
from truehue.game.ways import WAYS
from truehue.words import _, ngettext
from truehue_dashboard.screens.form_memory import FormMemory


def choose(form: FormMemory, kind: Kind, players: int = 0) -> WayName:
    offered = {name: way.label() for name, way in WAYS[kind].items()}
    return form.choice(f"{kind} way", _("How will the room answer?"), offered, usual_way(kind, players))


def explain(kind: Kind, way: WayName, players: int) -> None:
    """Describe the chosen way. It is always one short text, so that nothing moves under the mouse."""
    if way == "cards" and players >= KINDNESS_FROM:
        st.write(f"**{_quicker_ways(kind, players)}**")
    else:
        st.caption(WAYS[kind][way].description())


def _quicker_ways(kind: Kind, players: int) -> str:
    if "stars" in WAYS[kind]:
        return _("With cards you type every guess and count. Stars are quicker.")
    return ngettext(
        "Cards take {count} key a round. Slips and hands up are quicker.",
        "Cards take {count} keys a round. Slips and hands up are quicker.",
        players,
    )
