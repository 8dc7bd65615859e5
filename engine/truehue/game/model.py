"""The `Game`: its players, rounds and settings as they stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from truehue.game.records import Kind, Player, Round, Settings, Variant
from truehue.game.rulebook import Rules, rules_for
from truehue.game.ways import WAYS
from truehue.game.ways.way import Way
from truehue.rules.palette import Color, Palette

KINDNESS_FROM = 13  # players


@dataclass(frozen=True, repr=False)
class Game:
    """One game of Colorful or True Colors. Get one from `truehue.load`; its insides are private."""

    kind: Kind
    palette: Palette
    settings: Settings = field(default_factory=Settings)
    title: str = ""
    players: tuple[Player, ...] = ()  # group by group, and by place within a group
    all_rounds: Mapping[int, Round] = field(default_factory=dict)  # skipped ones too
    removed: tuple[int, ...] = ()
    pasted_lines: tuple[tuple[str, int], ...] = ()  # see events.AnswersPasted, for both
    pasted_names: Mapping[str, int | None] = field(default_factory=dict)
    group_id: str | None = None  # of the group that plays
    absentees: tuple[Player, ...] = ()  # see events.GroupChosen
    played_on: date | None = field(default=None, compare=False)  # only a saved game knows it
    id: str = field(default="", compare=False)  # the same for all copies of a saved game

    def __repr__(self) -> str:
        who = f"{len(self.players)} players" if self.rules.has_players else "a show of hands"
        return f"<Game of {self.rules.name}: {who}, {len(self.rounds)} rounds>"

    @property
    def way(self) -> Way:
        return WAYS[self.kind][self.settings.way]

    @property
    def variant(self) -> Variant:
        return self.way.variant

    @property
    def rules(self) -> Rules:
        return rules_for(self.kind, self.settings.way)

    @property
    def has_teams(self) -> bool:
        return self.settings.grouping == "teams"

    @property
    def kindness(self) -> bool:
        """Whether the wall keeps anybody from being last or left out."""
        chosen = self.settings.kindness
        return len(self.players) >= KINDNESS_FROM if chosen is None else chosen

    @property
    def hides_votes(self) -> bool:
        """Whether the entries are a secret, since the room must never learn who got no votes."""
        return self.rules.has_counts and self.kindness

    @property
    def hides_points(self) -> bool:
        """Whether the room is told no player's points. Beside right guesses, they tell who got no votes."""
        return self.rules.has_votes and self.kindness

    @property
    def awaits_players(self) -> bool:
        """Whether it has begun with no names, and nobody has joined yet."""
        return self.rules.has_players and not self.players

    @property
    def in_play(self) -> Palette:
        return tuple(color for index, color in enumerate(self.palette) if index not in self.removed)

    @property
    def cards_due(self) -> int:
        return self.settings.cards_due

    @cached_property
    def rounds(self) -> Mapping[int, Round]:
        """The rounds that count, by number and in order."""
        return {number: round for number, round in sorted(self.all_rounds.items()) if not round.skipped}

    @cached_property
    def by_id(self) -> Mapping[int, Player]:
        return {player.id: player for player in self.players}

    @property
    def still_absent(self) -> list[Player]:
        taken = {player.seat for player in self.players}
        return [absentee for absentee in self.absentees if absentee.seat not in taken]

    @cached_property
    def groups(self) -> Mapping[str | None, tuple[Player, ...]]:
        """The tables or teams. A game without either has one group, named None."""
        groups: dict[str | None, list[Player]] = {}
        for player in self.players:
            groups.setdefault(player.group, []).append(player)
        return {name: tuple(members) for name, members in groups.items()}

    @property
    def tables(self) -> Mapping[str | None, tuple[Player, ...]]:
        """Those who are scored together. A game without tables has one, named None."""
        return self.groups if self.settings.grouping == "tables" else {None: self.players}

    def table_of(self, player: Player) -> tuple[Player, ...]:
        return self.groups[player.group] if self.settings.grouping == "tables" else self.players

    def entered(self, round: Round) -> bool:
        """Whether a round is complete: everybody has either played it or sat it out."""
        if not self.players:
            return bool(round.hands)
        return not any(round.waits_for(table) for table in self.tables.values())

    @cached_property
    def played(self) -> tuple[Round, ...]:
        """The complete rounds, with the counts of 0 that nobody had to type."""
        complete = (round for round in self.rounds.values() if self.entered(round))
        return tuple(self.rules.completed(round, self.players) for round in complete)

    def color_of(self, player: Player) -> Color | None:
        """The color that a player goes by, if any."""
        return self.rules.color_of(player, self.table_of(player), self.palette)

    def category(self, round: Round) -> str | None:
        return self.rules.category(round)

    def reader(self, round: Round) -> Player | None:
        """Whose turn it is: it passes on clockwise when they are away."""
        if round.turn is None:
            return None
        start = next((index for index, player in enumerate(self.players) if player.id == round.turn), 0)
        clockwise = self.players[start:] + self.players[:start]
        return next((player for player in clockwise if not round.entry(player).away), None)
