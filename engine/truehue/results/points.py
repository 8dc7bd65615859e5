"""Everybody's points, round by round."""

from dataclasses import dataclass

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.results.outcomes import Outcome, Table


@dataclass(frozen=True)
class PointsByRound:
    """A player's points, or with Teams a team's. `by_round` lacks the rounds that they sat out."""

    name: str
    by_round: dict[int, int]
    total: int


def entrant(game: Game, player: Player) -> str:
    """The name under which a player's points are counted."""
    return (player.group or "") if game.has_teams else player.name


def points_by_round(game: Game, table: Table) -> list[PointsByRound]:
    """Return each player's or team's points, in the order of the standings."""
    by_round: dict[str, dict[int, int]] = {standing.name: {} for standing in table.ranking}
    for number, outcome in table.outcomes.items():
        for name in _present(game, table, outcome):
            by_round[name][number] = outcome.points[name]
    return [
        PointsByRound(standing.name, by_round[standing.name], standing.points) for standing in table.ranking
    ]


def _present(game: Game, table: Table, outcome: Outcome) -> set[str]:
    return {entrant(game, player) for player in table.players if not outcome.round.entry(player).away}
