"""The players' part of “Change the game”: somebody joins, leaves, is away, or is renamed or moved."""

import streamlit as st

from truehue.game.corrections import next_round
from truehue.game.records import Player
from truehue.game.seating import group_label
from truehue.text import folded
from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens.dialogs.sending import send
from truehue_dashboard.stage.html import as_markdown

_MOST_PILLS = 60


def latecomer(handler: CommandHandler, now: Situation) -> None:
    game = now.game
    with st.form("latecomer", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input(_("Somebody joins"), placeholder=_("Their name"), autocomplete="off")
        group = next(iter(game.groups))
        if len(game.groups) > 1:
            smallest_first = sorted(game.groups, key=lambda group: len(game.groups[group]))
            group = st.selectbox(
                _("At"), smallest_first, format_func=lambda group: group_label(game, group), width=200
            )
        joins = st.form_submit_button(_("Add"))
    if joins:
        send(handler, c.Join(name, group))
    with st.container(horizontal=True):
        for absentee in game.still_absent[:_MOST_PILLS]:
            if st.button(as_markdown(_("{name} has come", name=absentee.name)), key=f"come-{absentee.seat}"):
                send(
                    handler, c.Join(absentee.name, absentee.group if absentee.group in game.groups else group)
                )


def one_player(handler: CommandHandler, now: Situation) -> None:
    names = {p.id: p.name for p in sorted(now.wall_game.players, key=lambda player: folded(player.name))}
    label = _("Who is away, leaves, or needs correcting?")
    if len(names) <= _MOST_PILLS:
        chosen = st.pills(label, names, format_func=lambda id: as_markdown(names[id]))
    else:
        chosen = st.selectbox(label, names, None, lambda id: names[id])
    if chosen is not None:
        _choices(handler, now, now.game.by_id[chosen])
        _rename(handler, now.game.by_id[chosen])


def _choices(handler: CommandHandler, now: Situation, player: Player) -> None:
    game = now.game
    coming = next_round(game, now.stage, player.group)
    choices: dict[str, c.Command] = {}
    if player.last_round is None:
        choices[_("Leaves before round {number}", number=coming)] = c.Leave(player.id, coming - 1)
    else:
        choices[_("Is back from round {number}", number=coming)] = c.ComeBack(player.id, coming)
    for number in (number for number in (coming, now.window.dialog_round) if number in game.rounds):
        if game.rounds[number].entry(player).away:
            choices[_("Plays round {number} after all", number=number)] = c.SetAway(
                player.id, number, away=False
            )
        else:
            choices[_("Is away for round {number}", number=number)] = c.SetAway(player.id, number, away=True)
    choices[_("Never played: remove")] = c.Remove(player.id)
    with st.container(horizontal=True):
        for label, command in choices.items():
            if st.button(label):
                send(handler, command)
        others = {
            as_markdown(group_label(game, group)): group for group in game.groups if group != player.group
        }
        if others and (target := st.menu_button(_("Move to"), others)):
            send(handler, c.MovePlayer(player.id, others[target]))


def _rename(handler: CommandHandler, player: Player) -> None:
    with (
        st.form(f"name-{player.id}", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        name = st.text_input(_("Name"), player.name, label_visibility="collapsed", autocomplete="off")
        is_renamed = st.form_submit_button(_("Rename"))
    if is_renamed:
        send(handler, c.Rename(player.id, name))
