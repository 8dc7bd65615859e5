"""Colorful's board, which takes cards."""

from dataclasses import replace
from typing import assert_never

from truehue.game.checks import card_faults
from truehue.game.records import Entry, Player
from truehue.game.steps import Step
from truehue.game.waiting import is_open, still_open
from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions import cursor, entering, navigation
from truehue_dashboard.control.window_state import Notice, Situation

_LONGEST_SEAT = 6  # digits


def carry_out(now: Situation, command: c.OnCards) -> Situation:
    match command:
        case c.PlayCard(color, to_the_rest):
            return _play(now, color, to_the_rest=to_the_rest)
        case c.TypeSeat(digits):
            now = now.with_board(seat=digits[:_LONGEST_SEAT])
            return cursor.top_of_slip(now) if digits else now
        case c.ToggleByPlayer() if now.by_player:
            return navigation.back_from_aside(now)
        case c.ToggleByPlayer():
            return cursor.next_on_slips(_by_player(now), now.game.players[0])
        case c.TypeSlip(id):
            player = now.game.by_id.get(id, now.game.players[0])
            return cursor.top_of_slip(cursor.pick(_by_player(now), player)).with_window(dialog=None)
        case _:
            assert_never(command)


def end_seat_number(now: Situation) -> Situation:
    if not now.cards_board.seat:
        return now
    player = cursor.outlined(now)
    return cursor.pick(now, player) if player else now  # the card that follows must not go to somebody else


def _by_player(now: Situation) -> Situation:
    now = now.with_stage(replace(now.stage, secret=True))  # later rounds will be in view
    return navigation.aside(now, Step("entry", min(now.game.rounds))).with_board(by_player=True)


def _play(before: Situation, card: int, *, to_the_rest: bool) -> Situation:
    if (player := cursor.outlined(before)) is None:
        return entering.nobody_outlined(before)
    before = entering.begin(before, player)
    players = _with_the_rest(before, player, card) if to_the_rest and not before.by_player else [player]
    now = entering.record(before, {each.id: _given(before, each, card) for each in players})
    if is_open(now.game, "entry", now.round.entry(player)):
        now = cursor.put(now, player, is_picked=False)  # the second card of the pair comes next
    else:
        now = entering.move_on(before, now, player)
    for fault in card_faults(now.wall_game, [now.wall_game.by_id[each.id] for each in players]):
        if fault.round == before.step.round and fault.kind != "short":
            warning = _("{fault} Undo takes it back.", fault=fault.sentence())
            # Even without its color, a warning would narrow a secret card down. It waits for the reveal.
            return now.saying(Notice(now.window.notice.room if before.is_secret else warning, warning))
    return now


def _given(now: Situation, player: Player, card: int) -> Entry:
    """A player's entry with this card. Half a pair is completed, and any other entry replaced."""
    cards = now.round.entry(player).colors
    return Entry((*cards, card) if len(cards) < now.game.cards_due else (card,))


def _with_the_rest(now: Situation, player: Player, card: int) -> list[Player]:
    """The outlined player, and all at their table who are open, unless they have that card."""
    players = dict.fromkeys([player, *still_open(now.game, now.step, now.game.table_of(player))])
    return [each for each in players if card not in now.round.entry(each).colors]
