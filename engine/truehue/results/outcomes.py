"""The rules applied to a game: how each round and each table came out."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from truehue.game.model import KINDNESS_FROM, Game
from truehue.game.records import Player, Round
from truehue.results.judges import judge_of
from truehue.results.judges.colorful import laid as laid
from truehue.results.judges.judge import Outcome as Outcome
from truehue.rules import colorful
from truehue.rules.tally import Standing, Tally, rank, share

_FEWEST_UNNAMED, _FEWEST_UNNAMED_IN_A_CLASS = 2, 4


@dataclass(frozen=True)
class Table:
    """The players who are scored together, and their results. Without tables, that is the whole room.

    `cooperative` is whether they all won together. `ranking` is kept even then, but `standings` is empty.
    """

    name: str | None
    players: tuple[Player, ...]
    outcomes: Mapping[int, Outcome]
    ranking: tuple[Standing, ...]
    cooperative: bool

    @property
    def standings(self) -> tuple[Standing, ...]:
        return () if self.cooperative else self.ranking

    @property
    def has_played(self) -> bool:
        """Whether anybody here played a round. A table that was late may have sat every round out."""
        rounds = [outcome.round for outcome in self.outcomes.values()]
        return any(round.hands or not all(round.entry(p).away for p in self.players) for round in rounds)

    @property
    def in_the_room(self) -> list[Standing]:
        """The ranking without the players who have sat out every round. Teams all stay."""
        played = {name for outcome in self.outcomes.values() for name in outcome.present}
        return [each for each in self.ranking if each.possible is not None or each.name in played] or list(
            self.ranking
        )

    @property
    def leaders_give_the_rest_away(self) -> bool:
        """Whether so many players share the lead that their names would tell who does not."""
        is_of_teams = self.ranking[0].possible is not None
        return not (is_of_teams or self.cooperative) and are_singled_out(
            len(top_ranked(self.in_the_room)), len(self.in_the_room)
        )

    @property
    def room_score(self) -> Fraction:
        """In a show of hands, the share of all hands that were for their round's top color."""
        tallies = [outcome.tally for outcome in self.outcomes.values()]
        hands = sum(tally.total for tally in tallies)
        return share(sum(map(colorful.for_the_top_color, tallies)), hands)

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players] if self.cooperative else top_ranked(self.ranking)

    def most_voted(self, outcome: Outcome) -> tuple[Player, ...]:
        """The players who got the most votes in a round of True Colors, in seat order."""
        return tuple(player for player in self.players if player.name in outcome.tally.leaders)


@dataclass(frozen=True, repr=False, eq=False)
class Scored:
    """A game, judged on the rounds that are wholly entered."""

    game: Game
    compared_games: tuple[Game, ...] = ()

    @property
    def played(self) -> tuple[Round, ...]:
        return self.game.played

    @cached_property
    def tables(self) -> tuple[Table, ...]:
        return tuple(
            _table(self.game, name, players, self.played) for name, players in self.game.tables.items()
        )

    @cached_property
    def room(self) -> Mapping[int, Tally]:
        """Colorful's count of the whole room in each round. With tables, it scores nothing."""
        if len(self.tables) == 1:
            return {number: outcome.tally for number, outcome in self.tables[0].outcomes.items()}
        game = self.game
        return {
            round.number: colorful.judge(laid(game, round, game.players).values()) for round in self.played
        }

    @cached_property
    def table_ranking(self) -> tuple[Standing, ...]:
        """The tables, by the share of their entries that scored."""
        return rank_tables({table.name or "": table.outcomes.values() for table in self.tables})

    def outcomes(self) -> Iterator[tuple[Table, Outcome]]:
        return ((table, outcome) for table in self.tables for outcome in table.outcomes.values())


def rank_tables(outcomes: Mapping[str, Collection[Outcome]]) -> tuple[Standing, ...]:
    """Rank tables by these rounds of theirs."""
    scored = {name: sum(outcome.scorers for outcome in own) for name, own in outcomes.items()}
    return rank(
        scored, {name: sum(len(outcome.present) for outcome in own) for name, own in outcomes.items()}
    )


def headcount(game: Game, round: Round, players: Sequence[Player]) -> int:
    """How many chose a color: by their cards, or by their hands."""
    return len(laid(game, round, players)) + sum(round.hands.values())


def are_singled_out(named: int, everybody: int) -> bool:
    """Whether naming so many leaves too few others for them to go unnoticed."""
    return (
        0
        < everybody - named
        < (_FEWEST_UNNAMED_IN_A_CLASS if everybody >= KINDNESS_FROM else _FEWEST_UNNAMED)
    )


def top_ranked(ranking: Sequence[Standing]) -> list[str]:
    return [standing.name for standing in ranking if standing.rank == 1]


def _table(game: Game, name: str | None, players: tuple[Player, ...], rounds: Sequence[Round]) -> Table:
    judge = judge_of(game)
    outcomes = {round.number: judge.outcome(game, round, players) for round in rounds}
    return table_of(game, name, players, outcomes)


def table_of(
    game: Game, name: str | None, players: tuple[Player, ...], outcomes: Mapping[int, Outcome]
) -> Table:
    """Add up these rounds into a table's ranking."""
    points = [outcome.points for outcome in outcomes.values()]
    if game.has_teams:
        teams = [team or "" for team in game.groups]
        possible = [outcome.possible or {} for outcome in outcomes.values()]
        ranking = rank(_totals(teams, points), _totals(teams, possible))
    else:
        ranking = rank(_totals([player.name for player in players], points))
    together = colorful.won_together(outcome.tally for outcome in outcomes.values())
    return Table(name, players, outcomes, ranking, together)


def _totals(names: Sequence[str], rounds: Sequence[Mapping[str, int]]) -> dict[str, int]:
    totals = dict.fromkeys(names, 0)
    for points in rounds:
        for name, gain in points.items():
            totals[name] += gain
    return totals
