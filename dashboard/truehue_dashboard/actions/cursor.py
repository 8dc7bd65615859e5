"""Whose card comes next on the board."""

from collections.abc import Sequence

from truehue.game.model import Player
from truehue.game.steps import Step
from truehue.game.waiting import is_open, missing, still_open
from truehue_dashboard.console import Situation


def _starting_with(players: Sequence[Player], player: Player) -> list[Player]:
    start = players.index(player)
    return [*players[start:], *players[:start]]


def _last(now: Situation) -> Player:
    """Where the cursor was put. At first, that is with whoever the board waits for."""
    game = now.game
    if player := game.by_id.get(now.console.cursor or 0):
        return player
    waiting = (player for table in game.tables.values() for player in missing(game, now.step, table))
    return next(waiting, game.players[0])


def current(now: Situation) -> Player | None:
    """The player who was picked, or else the next one open: in the same group first."""
    game, last = now.game, _last(now)
    if now.console.picked:
        return last
    if now.console.by_player:
        return last if now.step.round in _open_rounds(now, last) else None
    nearest = still_open(game, now.step, _starting_with(game.groups[last.group], last))
    if not nearest and not now.console.stopped:
        nearest = still_open(game, now.step, _starting_with(game.players, last))
    return next(iter(nearest), None)


def near(now: Situation) -> Player:
    """The current player, or on a full board the one last entered."""
    return current(now) or _last(now)


def has_votes(now: Situation, group: str | None) -> bool:
    return any(now.round.entry(player).votes is not None for player in now.game.groups[group])


def may_be_seen(now: Situation, player: Player) -> bool:
    """Whether the room may see the cursor on this player while votes are secret.

    It goes to whoever has no count. After votes have been entered one by one, that is who got none.
    """
    console, round = now.console, now.round
    if (
        console.by_player
        or console.retyping
        or player.id == console.clicked
        or player.group in console.counted
    ):
        return True
    without_a_guess = [each for each in now.game.groups[player.group] if round.entry(each).guess is None]
    if player in without_a_guess:
        return all(round.entry(each).votes is None for each in without_a_guess)
    return not has_votes(now, player.group)


def pick(now: Situation, player: Player) -> Situation:
    return now.with_console(cursor=player.id, picked=True, retyping=False, stopped=False, last_marked=None)


def move_by(now: Situation, by: int) -> Situation:
    """The previous or next player. On a full board, Up is the last one entered and Down the first of all."""
    players, here = now.game.players, current(now)
    if here is not None:
        player = players[(players.index(here) + by) % len(players)]
    elif by < 0:
        player = now.game.by_id.get(now.console.cursor or 0, players[-1])
    else:
        player = players[0]
    return top_of_slip(pick(now, player))


def to_retype(now: Situation, group: str | None) -> list[Player]:
    """Whom a group's recount goes to: those who played, or all who are in the game if the group sat out."""
    round, members = now.round, now.game.groups[group]
    present = [player for player in members if not round.entry(player).away]
    return present or [player for player in members if player.is_in_game(round.number)] or list(members)


def to_group(now: Situation, group: str | None) -> Situation:
    """To a group's first open player. If it is in already, what is typed next replaces its entries."""
    if waiting := missing(now.game, now.step, now.game.groups[group]):
        return pick(now, waiting[0])
    return pick(now, to_retype(now, group)[0]).with_console(retyping=True)


def move_group_by(now: Situation, by: int) -> Situation:
    groups = list(now.game.groups)
    return to_group(now, groups[(groups.index(near(now).group) + by) % len(groups)])


def _open_rounds(now: Situation, player: Player) -> list[int]:
    """A guess without a count is not open on a slip: stopping there would point at who got no votes."""
    entries = {number: round.entry(player) for number, round in now.game.rounds.items()}
    return [
        number for number, entry in entries.items() if is_open(now.game, "entry", entry) and not entry.guess
    ]


def next_on_slips(now: Situation, player: Player) -> Situation:
    """Entry by player: their next open round, and after their last, the next player's first."""
    for other in _starting_with(now.game.players, player):
        if numbers := _open_rounds(now, other):
            later = [number for number in numbers if other == player and number >= now.step.round]
            return now.with_console(aside=Step("entry", (later or numbers)[0]), cursor=other.id, picked=False)
    return now.with_console(cursor=player.id, picked=False)


def top_of_slip(now: Situation) -> Situation:
    """In entry by player, to the picked player's first open round, or their first of all."""
    if not now.console.by_player:
        return now
    numbers = _open_rounds(now, _last(now)) or list(now.game.rounds)
    return now.with_console(aside=Step("entry", numbers[0]))
