"""Telling whether a slip was printed for the player in its seat, and if not, for whom."""

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.paper.scanning.scan_result import Slip
from truehue.paper.slip_code import member_check
from truehue.text import isolated
from truehue.words import _


def in_seat(game: Game, seat: int) -> Player | None:
    return next((player for player in game.players if player.seat == seat), None)


def is_foreign(game: Game, slip: Slip) -> bool:
    """Whether the slip's check does not fit the player in its seat. If either has none, it fits."""
    player = in_seat(game, slip.seat)
    return bool(slip.owner and player and player.member and member_check(player.member) != slip.owner)


def foreign_notice(game: Game, slip: Slip, player: Player) -> str:
    """Say that the slip is not for this player, who has its seat, and whose it is if that is known."""
    name = isolated(player.name)
    if owner := _printed_for(game, slip):
        return _(
            "This slip was printed for {owner}, but {name} has seat {seat}. It was left out.",
            owner=isolated(owner.name),
            name=name,
            seat=slip.seat,
        )
    return _(
        "This slip was printed for somebody else, not for {name} in seat {seat}. It was left out.",
        name=name,
        seat=slip.seat,
    )


def empty_seat_notice(game: Game, slip: Slip) -> str:
    """Say that nobody has the slip's seat, and whose slip it is if that is known."""
    if owner := _printed_for(game, slip):
        return _(
            "This slip was printed for {owner}, but nobody has seat {seat} in this game. It was left out.",
            owner=isolated(owner.name),
            seat=slip.seat,
        )
    return _("Nobody has seat {seat} in this game, so that slip was left out.", seat=slip.seat)


def _printed_for(game: Game, slip: Slip) -> Player | None:
    """Find the player or absentee whom the slip's check fits, if there is exactly one."""
    by_member = {each.member: each for each in (*game.absentees, *game.players) if each.member}
    fitting = [each for member, each in by_member.items() if member_check(member) == slip.owner]
    return fitting[0] if len(fitting) == 1 else None
