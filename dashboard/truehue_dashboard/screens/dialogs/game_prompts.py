"""Lists a game's prompts, so that they can be swapped before the room sees them."""

import streamlit as st

from truehue.game.model import Game
from truehue.game.records import Round
from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions import passing
from truehue_dashboard.control.actions.typed_prompt import giveaway
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens.dialogs.sending import send
from truehue_dashboard.screens.navigation import warn


def show(handler: CommandHandler, now: Situation) -> None:
    refusals = st.container()
    for round in now.game.rounds.values():
        if swap := _row(now, round):
            with refusals:
                send(handler, swap)
        if round.prompt and round.number not in now.stage.revealed:
            warn(list(filter(None, [giveaway(now.game, round.prompt)])))


def _row(now: Situation, round: Round) -> c.SwapPrompt | None:
    """Draw one round's prompt, and return the swap that was asked for, if any."""
    number, shown = round.number, _as_shown(now.game, round)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(str(number), width=24)
        st.text(shown or "…", width="stretch")
        if number in now.stage.revealed or passing.is_answered(now, round):
            return None
        label = _("Or type your own")
        # In a form, only Enter sends the text. The key is new for each prompt, so the field empties.
        form = st.form(f"own-{number}-{shown}", border=False, width=260)
        with form.container(horizontal=True, gap="xsmall"):
            own = st.text_input(label, placeholder=label, label_visibility="collapsed", autocomplete="off")
            if st.form_submit_button("✓") and own.strip():
                return c.SwapPrompt(number, own)
        if passing.can_pass(now, number) and st.button(_("Draw another"), key=f"draw-{number}"):
            return c.SwapPrompt(number)
    return None


def _as_shown(game: Game, round: Round) -> str:
    return round.prompt or game.category(round) or "\n".join(round.cards[0] if round.cards else ())
