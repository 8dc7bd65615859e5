"""What the keys of both games' boards share."""

from collections.abc import Mapping
from dataclasses import replace

from truehue.game.events import Entered, replay
from truehue.game.model import OPEN, Entry, Game, Player
from truehue.game.seating import group_label
from truehue.game.view import View
from truehue.game.waiting import is_open, missing, still_open
from truehue.text import isolated
from truehue_dashboard.keys import cursor
from truehue_dashboard.keys.move import Move, say

DIGITS = frozenset("0123456789")


def label(game: Game, player: Player) -> str:
    return isolated(group_label(game, player.group))


def nobody_open(game: Game, view: View) -> Move:
    if view.stopped and missing(game, view.step, game.players):
        full = label(game, cursor.near(game, view))
        return say(view, f"{full} is in, so that key is not. Click the heading of the one to type next.")
    return say(view, "Nobody is open. Click a name to correct it, or press Undo.")


def enter(
    game: Game, view: View, player: Player, entries: Mapping[int, Entry], *, stay: bool = False
) -> Move:
    """Record entries, and move the cursor on from `player` unless it is to stay."""
    if not entries:
        return Move(view)
    round = game.rounds[view.step.round]
    if view.picked and not view.by_player and all(round.entry(p).away for p in game.groups[player.group]):
        # A table that was late sits out no longer, and is entered as any other.
        back = {each.id: OPEN for each in cursor.to_retype(game, view, player.group)}
        entries, view = {**entries, **back, **entries}, replace(view, retyping=False)
    event = Entered(round.number, entries)
    after = replay([event], game)
    entry = after.rounds[round.number].entry(player)
    half_a_pair = bool(entry.colors) and is_open(game, view.step.phase, entry)
    view = replace(view, cursor=player.id, picked=stay or (half_a_pair and view.picked))
    if view.picked:
        return Move(view, [event])
    if view.by_player:
        return Move(cursor.next_on_slips(after, view, player), [event])
    return Move(_onward(game, after, view, player, entries), [event])


def _onward(before: Game, after: Game, view: View, player: Player, entries: Mapping[int, Entry]) -> View:
    """Typing runs on into the next group only when the groups are being typed in order, and says so."""
    members = after.groups[player.group]
    if view.retyping:
        later = members[members.index(player) + 1 :]
        rest = [p for p in cursor.to_retype(before, view, player.group) if p in later and p.id not in entries]
        if rest:
            return replace(view, cursor=rest[0].id, picked=True)
    if still_open(after, view.step, members):
        return replace(view, retyping=False, stopped=False)
    waiting = [group for group in after.groups.values() if missing(after, view.step, group)]
    follows = after.players[after.players.index(members[-1]) + 1 :][:1]
    in_order = still_open(before, view.step, members) and waiting and waiting[0][:1] == follows
    if in_order and not view.retyping:
        notice = f"{label(after, player)} is in. Now {label(after, follows[0])}."
        return replace(view, cursor=follows[0].id, stopped=False, notice=notice)
    return replace(view, retyping=False, stopped=True)


def clear(game: Game, view: View) -> Move:
    """Take this board's entries of the current group away, to type them again."""
    round, here = game.rounds[view.step.round], cursor.near(game, view)
    players = cursor.to_retype(game, view, here.group)

    def cleared(entry: Entry) -> Entry:
        if view.step.phase == "guesses":
            return replace(entry, guess=None, away=False)
        return replace(entry, votes=None, away=False) if view.step.phase == "counts" else OPEN

    event = Entered(round.number, {player.id: cleared(round.entry(player)) for player in players})
    view = replace(cursor.pick(view, players[0]), picked=False, brush="")
    return Move(view, [event]).saying(f"{label(game, here) or 'The board'} is cleared. Undo takes it back.")
