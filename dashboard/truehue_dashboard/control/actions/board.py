"""The commands that every board of tiles takes, in either game."""

from dataclasses import replace
from typing import assert_never

from truehue.game.records import AWAY, OPEN
from truehue.game.steps import Step
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions import cursor, entering, stars
from truehue_dashboard.control.window_state import Situation


def carry_out(now: Situation, command: c.OnTiles) -> Situation:
    match command:
        case c.ToggleAway() if now.marks_stars:
            return stars.switch(now, "away", None)
        case c.ToggleAway():
            return _toggle_away(now)
        case c.PickTile(id):
            return _pick_tile(now, id)
        case c.MoveCursor(by):
            return cursor.move_by(cursor.without_an_idle_recount(now), by)
        case c.PickGroup() | c.MoveGroup() | c.TypeAgain() if now.by_player:
            return now
        case c.PickGroup(group):
            return cursor.to_group(now, group) if group in now.game.groups else now
        case c.MoveGroup(by):
            return cursor.move_group_by(now, by)
        case c.TypeAgain(group):
            return cursor.begin_recount(now, group) if group in now.game.groups else now
        case c.ToggleSecret():
            stage = replace(now.stage, secret=not now.stage.secret)
            return now.with_stage(stage).with_board(turned_up=frozenset())
        case c.ToggleShowCards(group):
            now = cursor.without_an_idle_recount(now)
            ids = frozenset(player.id for player in now.game.groups.get(group, now.game.players))
            return now.with_board(turned_up=frozenset() if now.tiles.turned_up else ids)
        case _:
            assert_never(command)


def _toggle_away(now: Situation) -> Situation:
    if (player := cursor.outlined(now)) is None:
        return entering.nobody_outlined(now)
    now = entering.begin(now, player)
    if now.round.entry(player).away:
        return cursor.put(entering.record(now, {player.id: OPEN}), player, is_picked=False)
    return entering.move_on(now, entering.record(now, {player.id: AWAY}), player)


def _pick_tile(now: Situation, id: int) -> Situation:
    if now.by_player:
        is_a_round = id in now.game.rounds
        return cursor.pick(now, cursor.near(now)).with_window(aside=Step("entry", id)) if is_a_round else now
    if id not in now.game.by_id:
        return now
    return cursor.pick(cursor.without_an_idle_recount(now), now.game.by_id[id])
