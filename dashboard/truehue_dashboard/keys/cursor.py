"""Whose card comes next on the board."""

from collections.abc import Sequence
from dataclasses import replace

from truehue.game.model import Game, Player
from truehue.game.steps import Step
from truehue.game.view import View
from truehue.game.waiting import is_open, missing, still_open


def _from(players: Sequence[Player], player: Player) -> list[Player]:
    start = players.index(player)
    return [*players[start:], *players[:start]]


def current(game: Game, view: View) -> Player | None:
    """The player who was picked, or else the next one open: in the same group first."""
    last = game.by_id.get(view.cursor or 0, game.players[0])
    if view.picked:
        return last
    nearest = still_open(game, view.step, _from(game.groups[last.group], last))
    if not nearest and not view.stopped:
        nearest = still_open(game, view.step, _from(game.players, last))
    return next(iter(nearest), None)


def near(game: Game, view: View) -> Player:
    """The current player, or on a full board the one last entered."""
    return current(game, view) or game.by_id.get(view.cursor or 0, game.players[0])


def pick(view: View, player: Player) -> View:
    return replace(view, cursor=player.id, picked=True, typed="", retyping=False, stopped=False, painted=None)


def step_by(game: Game, view: View, by: int) -> View:
    """The previous or next player. On a full board, Up is the last one entered and Down the first of all."""
    here = current(game, view)
    if here is None:
        return pick(view, game.by_id.get(view.cursor or 0, game.players[-1]) if by < 0 else game.players[0])
    return pick(view, game.players[(game.players.index(here) + by) % len(game.players)])


def to_retype(game: Game, view: View, group: str | None) -> list[Player]:
    """Whom a group's recount goes to: those who played, or all who are in the game if the group sat out."""
    round, members = game.rounds[view.step.round], game.groups[group]
    present = [player for player in members if not round.entry(player).away]
    return present or [player for player in members if player.is_in_game(round.number)] or list(members)


def to_group(game: Game, view: View, group: str | None) -> View:
    """To a group's first open player. If it is in already, what is typed next replaces its entries."""
    if waiting := missing(game, view.step, game.groups[group]):
        return pick(view, waiting[0])
    return replace(pick(view, to_retype(game, view, group)[0]), retyping=True)


def group_by(game: Game, view: View, by: int) -> View:
    here, groups = near(game, view), list(game.groups)
    return to_group(game, view, groups[(groups.index(here.group) + by) % len(groups)])


def next_on_slips(game: Game, view: View, player: Player) -> View:
    """Entry by player: their next open round, and after their last, the next player's first."""
    numbers = sorted(game.rounds, key=lambda number: number < view.step.round)
    for other in _from(game.players, player):
        for number in numbers if other == player else game.rounds:
            if is_open(game, "entry", game.rounds[number].entry(other)):
                return replace(view, step=Step("entry", number), cursor=other.id, picked=False)
    return replace(view, cursor=player.id, picked=False)


def top_of_slip(game: Game, view: View) -> View:
    """To the picked player's first open round, or their first of all."""
    player = game.by_id[view.cursor or 0]
    waiting = (n for n, round in game.rounds.items() if is_open(game, "entry", round.entry(player)))
    return replace(view, step=Step("entry", next(waiting, min(game.rounds))))
