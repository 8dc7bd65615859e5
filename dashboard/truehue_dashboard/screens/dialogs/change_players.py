"""Somebody comes late, leaves early, is away, or has the wrong name or table."""

import streamlit as st

from truehue.game import changes
from truehue.game.model import Player
from truehue.game.names import for_the_wall, short_names
from truehue.game.seating import group_label
from truehue.text import isolated, tidy
from truehue_dashboard.components.markup import plain
from truehue_dashboard.screens.dialogs.sitting import Sitting

_MOST_PILLS = 60


def latecomer(sitting: Sitting) -> None:
    game = sitting.game
    with st.form("latecomer", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input("Somebody joins", placeholder="Their name", autocomplete="off")
        group = next(iter(game.groups))
        if len(game.groups) > 1:
            smallest = sorted(game.groups, key=lambda group: len(game.groups[group]))
            group = st.selectbox(
                "At", smallest, format_func=lambda group: group_label(game, group), width=200
            )
        joins = st.form_submit_button("Add")
    if joins:
        first = changes.next_round(game, sitting.view, group)
        done = f"{isolated(short_names([tidy(name) or '?'])[0])} plays from round {first}."
        sitting.record(lambda game: changes.join(game, name, group, first), done)


def one_player(sitting: Sitting) -> None:
    game = sitting.game
    wall = {
        player.id: player for player in sorted(for_the_wall(game).players, key=lambda p: p.name.casefold())
    }
    label = "Who is away, leaves, or needs correcting?"
    if len(game.players) <= _MOST_PILLS:
        chosen = st.pills(label, wall, format_func=lambda id: plain(wall[id].name))
    else:
        chosen = st.selectbox(label, wall, None, lambda id: wall[id].name)
    if chosen is not None:
        _choices(sitting, game.by_id[chosen], isolated(wall[chosen].name))


def _choices(sitting: Sitting, player: Player, name: str) -> None:
    game, step = sitting.game, sitting.view.step
    first = changes.next_round(game, sitting.view, player.group)
    numbers = [number for number in dict.fromkeys((first, step.round)) if number in game.rounds]
    with st.container(horizontal=True):
        if player.last_round is not None:
            if st.button(f"Is back from round {first}"):
                sitting.record(lambda game: changes.come_back(game, player, first), f"{name} is back.")
        elif st.button(f"Leaves before round {first}"):
            sitting.record(
                lambda game: changes.leave(game, player, first - 1), f"{name} sits out from round {first}."
            )
        for number in numbers:
            away = game.rounds[number].entry(player).away
            if st.button(f"Plays round {number} after all" if away else f"Is away for round {number}"):
                _set_away(sitting, player, name, number, not away)
        if st.button("Never played: remove"):
            sitting.record(lambda game: changes.remove(game, player), f"{name} is out of the game.")
        others = {plain(group_label(game, group)): group for group in game.groups if group != player.group}
        if others and (target := st.menu_button("Move to", others)):
            done = f"{name} has moved to {isolated(group_label(game, others[target]))}, for the whole game."
            sitting.record(lambda game: changes.move(game, step, player, others[target]), done)
    with (
        st.form(f"name-{player.id}", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        spelled = st.text_input("Name", player.name, label_visibility="collapsed", autocomplete="off")
        renamed = st.form_submit_button("Rename")
    if renamed:
        sitting.record(lambda game: changes.rename(game, player, spelled), "The name is corrected.")


def _set_away(sitting: Sitting, player: Player, name: str, number: int, away: bool) -> None:
    done = f"{name} {'sits out' if away else 'plays'} round {number}."
    sitting.record(lambda game: changes.set_away(player, number, away), done)
