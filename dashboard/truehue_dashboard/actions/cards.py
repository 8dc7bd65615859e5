"""Colorful's board takes cards."""

from truehue.game.checks import card_faults
from truehue.game.model import Entry, Player
from truehue.game.waiting import still_open
from truehue.words import _
from truehue_dashboard.actions import cursor
from truehue_dashboard.actions.entering import enter, nobody_open
from truehue_dashboard.console import Notice, Situation


def play(now: Situation, card: int, *, to_the_rest: bool) -> Situation:
    if (player := cursor.current(now)) is None:
        return nobody_open(now)
    round = now.round
    players = _the_rest(now, player, card) if to_the_rest and not now.console.by_player else [player]

    def given(entry: Entry) -> Entry:
        return Entry((*entry.colors, card) if len(entry.colors) < now.game.cards_due else (card,))

    is_secret = now.is_secret
    now = enter(now, player, {each.id: given(round.entry(each)) for each in players})
    for fault in card_faults(now.wall_game, [now.wall_game.by_id[each.id] for each in players]):
        if fault.round == round.number and fault.kind != "short":
            warning = _("{fault} Undo takes it back.", fault=fault.sentence())
            # Even without its color, a warning would narrow a secret card down. It waits for the reveal.
            return now.saying(Notice(now.console.notice.room if is_secret else warning, warning))
    return now


def _the_rest(now: Situation, player: Player, card: int) -> list[Player]:
    if now.console.retyping or now.round.entry(player).away:
        return [each for each in cursor.to_retype(now, player.group) if each.place >= player.place]
    players = still_open(now.game, now.step, now.game.table_of(player))
    return [each for each in players if card not in now.round.entry(each).colors]
