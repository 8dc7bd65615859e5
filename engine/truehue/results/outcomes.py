"""The rules applied to a game: how each round and each table came out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from truehue.game.checks import votes
from truehue.game.model import Game, Player, Round
from truehue.rules import colorful, true_colors
from truehue.rules.colorful import Laid
from truehue.rules.tally import Standing, Tally, rank
from truehue.rules.true_colors import Guess


@dataclass(frozen=True)
class Outcome:
    """One round at one table. `points` and `possible` name teams where there are teams."""

    round: Round
    tally: Tally
    points: Mapping[str, int]
    possible: Mapping[str, int] | None = None
    got: Mapping[str, Guess] = field(default_factory=dict)


@dataclass(frozen=True)
class Table:
    """Those who are scored together. `ranking` is kept even when they won together."""

    name: str | None
    players: tuple[Player, ...]
    outcomes: Mapping[int, Outcome]
    ranking: tuple[Standing, ...]
    cooperative: bool

    @property
    def standings(self) -> tuple[Standing, ...]:
        return () if self.cooperative else self.ranking

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players] if self.cooperative else first(self.ranking)


@dataclass(frozen=True, repr=False, eq=False)
class Scored:
    """A game, judged on the rounds that are wholly entered."""

    game: Game
    beside: Game | None = None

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

    def outcomes(self) -> Iterator[tuple[Table, Outcome]]:
        return ((table, outcome) for table in self.tables for outcome in table.outcomes.values())


def first(ranking: Sequence[Standing]) -> list[str]:
    return [standing.name for standing in ranking if standing.rank == 1]


def laid(game: Game, round: Round, players: Sequence[Player]) -> dict[str, Laid]:
    """The cards of those who played, by name."""
    colors = {player.name: round.entry(player).colors for player in players}
    names = {cards: tuple(game.palette[card].name for card in cards) for cards in set(colors.values())}
    return {player: names[cards] for player, cards in colors.items() if cards}


def _table(game: Game, name: str | None, players: tuple[Player, ...], rounds: Sequence[Round]) -> Table:
    judge = _colorful if game.kind == "colorful" else _true_colors
    outcomes = {round.number: judge(game, round, players) for round in rounds}
    teams = game.settings.grouping == "teams"
    names = [team or "" for team in game.groups] if teams else [player.name for player in players]
    points, possible = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
    for outcome in outcomes.values():
        for totals, gains in ((points, outcome.points), (possible, outcome.possible or {})):
            for entrant, gain in gains.items():
                totals[entrant] += gain
    together = colorful.won_together(outcome.tally for outcome in outcomes.values())
    return Table(name, players, outcomes, rank(points, possible if teams else None), together)


def _colorful(game: Game, round: Round, players: Sequence[Player]) -> Outcome:
    cards = laid(game, round, players)
    tally = colorful.judge(cards.values())
    if game.settings.grouping != "teams":
        return Outcome(round, tally, {p.name: colorful.points(cards.get(p.name, ()), tally) for p in players})
    teams = {team or "": laid(game, round, members).values() for team, members in game.groups.items()}
    points = {team: colorful.team_points(own) for team, own in teams.items()}
    return Outcome(round, tally, points, {team: colorful.team_possible(own) for team, own in teams.items()})


def _true_colors(game: Game, round: Round, players: Sequence[Player]) -> Outcome:
    counts = votes(round, players)
    got = true_colors.outcomes(counts, game.settings.ties)
    points = {p.name: true_colors.points(round.entry(p).guess, got.get(p.name)) for p in players}
    return Outcome(round, true_colors.judge(counts), points, got=got)
