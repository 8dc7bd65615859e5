"""The dialog that lists the keys."""

import streamlit as st

from truehue.words import _
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.window_state import Situation


def show(handler: CommandHandler, now: Situation) -> None:
    own = [
        _("**A letter** gives that color to the outlined player. After a seat number, to that seat."),
        _("**Shift and a letter** gives it to everybody who is still open, or with tables to this table."),
    ]
    if now.game.rules.has_stars:
        own = [
            _("**A digit** outlines that player of the table, counted from the left."),
            _("**The asterisk** switches their star on or off, and **Plus** their right guess."),
        ]
    if now.game.rules.has_counts:
        own = [
            _("**M, S or N** is a guess, and **digits** are its count. Without a guess, 10 is typed =10."),
            _("**A color’s letter** is one more vote for that player, at a single table with cards."),
        ]
    on_a_board = [
        _("**Minus** sits the outlined player out."),
        _("**Up and Down** go to another player or page. **< and >** go to another table."),
    ]
    own += on_a_board
    if not now.game.rules.has_players:
        own = [
            _("**A letter** calls that color, and **digits** are its count, like b97 g21."),
            _("**Up and Down**, or plus and minus, count one hand more or fewer."),
        ]
    shared = [
        _("**Backspace** undoes the last change, however large. With Shift, it redoes it."),
        _("**Right and Left** go on and back. So do Page Down and Page Up: a clicker runs the show."),
        _("**A clicker’s blank button** may type B or a period, so leave it alone."),
    ]
    st.markdown("\n".join(f"- {line}" for line in (*own, *shared)))
    st.caption(_("Everything works by mouse or touch too."))
