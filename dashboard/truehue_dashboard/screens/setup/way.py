"""Set-up: how the room will answer."""

import streamlit as st

from truehue.game.model import KINDNESS_FROM, RULES, Kind, Way
from truehue.words import _, ngettext
from truehue_dashboard.screens.form_memory import Draft


def choose(draft: Draft, kind: Kind) -> Way:
    labels: dict[Way, str] = {
        "cards": _("With cards"),
        "hands": _("Hands up"),
        "slips": _("On slips"),
        "paste": _("In a chat or a form"),
        "cup": _("Scrap paper and a cup"),
    }
    offered = {way: labels[way] for way in RULES[kind].ways}
    return draft.choice(f"{kind} way", _("How will the room answer?"), offered, "cards")


def explain(kind: Kind, way: Way, players: int) -> None:
    """Always one short text, so that nothing moves under the mouse when it changes."""
    if way == "cards" and players >= KINDNESS_FROM:
        st.write(f"**{_quicker_ways(kind, players)}**")
    else:
        st.caption(_explanations()[way])


def _explanations() -> dict[Way, str]:
    return {
        "cards": _("From the box, or printed. You type one key for each card."),
        "hands": _("No names and nothing to print. You count the hands for each color."),
        "slips": _("Print them on the next screen. The game waits for your lesson."),
        "paste": _("Start with two names. The others join as you paste their answers."),
        "cup": _("Nothing to print. The wall tells the room how to vote."),
    }


def _quicker_ways(kind: Kind, players: int) -> str:
    if "cup" in RULES[kind].ways:
        return _("No cards for so many? Scrap paper and a cup need no printing.")
    return ngettext(
        "Cards take {count} key a round. Slips and hands up are quicker.",
        "Cards take {count} keys a round. Slips and hands up are quicker.",
        players,
    )
