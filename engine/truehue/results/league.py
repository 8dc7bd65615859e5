"""The league: how a group's games add up. It is computed from scored games, and never stored."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from truehue.game.model import Game
from truehue.game.records import Kind, Player
from truehue.game.rulebook import RULES
from truehue.game.seating import group_color
from truehue.results import pictures
from truehue.results.outcomes import Outcome, Scored, top_ranked
from truehue.rules.palette import Color
from truehue.rules.tally import Standing, rank
from truehue.text import distinct

COLUMNS = ("kind", "name", "game", "points")


class PlayerResult(NamedTuple):
    member: str
    name: str
    points: int
    played: int  # rounds


class TableResult(NamedTuple):
    name: str
    hex: str
    points: int
    share: Fraction


class SubjectColor(NamedTuple):
    subject: str
    colors: tuple[Color, ...]  # several after a tie


@dataclass(frozen=True)
class GameResult:
    """All that a league takes from one game. It has none of our sentences, so it serves any language."""

    id: str
    title: str
    kind: Kind
    day: date | None
    players: tuple[PlayerResult, ...]
    tables: tuple[TableResult, ...]  # or teams
    colors: tuple[SubjectColor, ...]
    winners: tuple[str, ...]  # tables, teams or players; none if nobody may be named
    hands_share: Fraction | None


def result_of(scored: Scored) -> GameResult:
    game, first = scored.game, scored.tables[0]
    ranking = {"room": (), "teams": first.ranking, "tables": scored.table_ranking}[game.settings.grouping]
    tables = tuple(
        TableResult(
            each.name,
            group_color(game, each.name).hex,
            sum(o.share < each.share for o in ranking),
            each.share,
        )
        for each in ranking
    )
    subjects = (round for round in scored.played if round.prompt and game.rules.plays_colors)
    colors = (
        SubjectColor(r.prompt or "", pictures.leading_colors(game, scored.room[r.number])) for r in subjects
    )
    is_unnamed = (
        not first.players or first.cooperative or (game.kindness and first.leaders_give_the_rest_away)
    )
    winners = top_ranked(ranking) or ([] if is_unnamed else first.winners)
    return GameResult(
        game.id,
        game.title,
        game.kind,
        game.played_on,
        tuple(_players(scored)),
        tables if scored.played else (),
        tuple(each for each in colors if each.colors),
        tuple(winners),
        first.room_score if scored.played and not game.rules.has_players else None,
    )


def fingerprint(game: Game) -> int:
    """A hash of all that was played, the same for a game and its exported sheet. It is never stored."""
    hexes = [color.hex for color in game.palette]
    plays: set[object] = set()
    for round in game.played:
        plays.add((round.number, round.prompt))
        plays.update((round.number, hexes[color], count) for color, count in round.hands.items())
        for player in game.players:
            if not (entry := round.entry(player)).away:
                cards = frozenset(hexes[color] for color in entry.colors)
                plays.add(
                    (round.number, player.name, cards, entry.guess, entry.votes, entry.star, entry.right)
                )
    return hash(frozenset(plays))


def _players(scored: Scored) -> Iterator[PlayerResult]:
    for table in scored.tables:
        outcomes = [(outcome, set(outcome.present)) for outcome in table.outcomes.values()]
        for player in table.players:
            if played := [outcome for outcome, present in outcomes if player.name in present]:
                points = sum(_has_scored(scored.game, outcome, player) for outcome in played)
                yield PlayerResult(player.member, player.name, points, len(played))


def _has_scored(game: Game, outcome: Outcome, player: Player) -> bool:
    """With Teams, that is having the room's winning color."""
    if not game.has_teams:
        return outcome.points[player.name] > 0
    cards = {game.palette[card].name for card in outcome.round.entry(player).colors}
    return outcome.tally.verdict != "tie" and not cards.isdisjoint(outcome.tally.leaders)


@dataclass(frozen=True)
class Entrant:
    """A player or a table in the league. `by_game` has its points, by the game's position in the season."""

    name: str
    rank: int
    by_game: Mapping[int, int]
    played: int = 0  # a player's rounds
    hex: str = pictures.NEUTRAL

    @property
    def points(self) -> int:
        return sum(self.by_game.values())

    @property
    def standing(self) -> Standing:
        return Standing(self.name, self.points, self.rank)


@dataclass(frozen=True)
class Season:
    """Games in order. With `names`, by members' ids, a renamed player is still one; otherwise names match.

    `spellings` gives the member's id for each name, in lower case, by which a game may know one.
    """

    title: str
    games: tuple[GameResult, ...]
    names: Mapping[str, str] = field(default_factory=dict)
    spellings: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def players(self) -> list[Entrant]:
        """Best first, without those who have left the group. Equal points share a rank."""
        by_game: dict[str, Counter[int]] = {}
        played: Counter[str] = Counter()
        called: dict[str, str] = {}
        for position, key, result in self._identified():
            by_game.setdefault(key, Counter())[position] += result.points
            played[key] += result.played
            called[key] = self.names.get(key, result.name)
        members_first = sorted(called, key=lambda key: key not in self.names)  # a visitor gets the number
        called = dict(zip(members_first, distinct(called[key] for key in members_first), strict=True))
        ranking = rank({key: own.total() for key, own in by_game.items()})
        return [
            Entrant(called[each.name], each.rank, by_game[each.name], played[each.name]) for each in ranking
        ]

    def _identified(self) -> Iterator[tuple[int, str, PlayerResult]]:
        """Each result, with its game's position and a key that is the same for one player in every game."""
        ids = {each.name.casefold(): each.member for game in self.games for each in self._members_in(game)}
        ids |= self.spellings
        leavers = {each.member for game in self.games for each in self._members_in(game)} - set(self.names)
        for position, game in enumerate(self.games):
            keys = {each.name: each.member for each in self._members_in(game)}
            taken = set(keys.values())
            for each in game.players:
                if each.name not in keys:
                    member = ids.get(name := each.name.casefold())
                    keys[each.name] = member if member and member not in taken else name
                    taken.add(keys[each.name])
                if keys[each.name] not in leavers:
                    yield position, keys[each.name], each

    def _members_in(self, game: GameResult) -> list[PlayerResult]:
        """The players with an id. Where none of those is a member's, they are another group's, and void."""
        is_ours = any(each.member in self.names for each in game.players)
        return [each for each in game.players if each.member] if is_ours else []

    @cached_property
    def tables(self) -> list[Entrant]:
        """Best first. Those that are level on points rank by their mean share."""
        results: dict[str, dict[int, TableResult]] = {}
        for position, game in enumerate(self.games):
            for table in game.tables:
                results.setdefault(table.name.casefold(), {})[position] = table

        def merit(own: Mapping[int, TableResult]) -> tuple[int, Fraction]:
            shares = sum((each.share for each in own.values()), Fraction())
            return sum(each.points for each in own.values()), shares / len(own)

        merits = sorted(map(merit, results.values()), reverse=True)
        entrants = []
        for own in sorted(results.values(), key=merit, reverse=True):
            latest, points = own[max(own)], {position: each.points for position, each in own.items()}
            entrants.append(Entrant(latest.name, merits.index(merit(own)) + 1, points, hex=latest.hex))
        return entrants

    @property
    def is_a_league(self) -> bool:
        """Whether two games or more have given points."""
        return sum(bool(game.players) for game in self.games) >= 2

    @property
    def best_at_hands(self) -> Fraction | None:
        return max((game.hands_share for game in self.games if game.hands_share is not None), default=None)

    @property
    def colors(self) -> list[SubjectColor]:
        """Each subject's color, as the latest game had it, with the latest first."""
        latest: dict[str, SubjectColor] = {}
        for game in reversed(self.games):
            for each in game.colors:
                latest.setdefault(each.subject.casefold(), each)
        return list(latest.values())

    @cached_property
    def titles(self) -> list[str]:
        """A name of its own for each game. One that only has the group's goes by its kind and its date."""
        return distinct(
            game.title if game.title not in ("", self.title) else f"{RULES[game.kind].name} {game.day}"
            for game in self.games
        )

    def rows(self) -> Iterator[tuple[str, str, str, int]]:
        """The cells under `COLUMNS`: a row for each game that a player or a table has played."""
        for kind, entrants in (("player", self.players), ("table", self.tables)):
            for entrant in entrants:
                yield from ((kind, entrant.name, self.titles[at], n) for at, n in entrant.by_game.items())
