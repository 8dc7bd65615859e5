"""A game as it stands. `Player`, `Entry` and `Settings` are stored in events, field by field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from truehue.game.rulebook import Colorful, HandsUp, Rules, TrueColors
from truehue.prompts import PromptCard
from truehue.rules.palette import Color, Palette
from truehue.rules.true_colors import Guess, Ties

Kind = Literal["colorful", "true-colors"]
Variant = Kind | Literal["hands-up"]  # each has its own rules, judge and show
Grouping = Literal["room", "tables", "teams"]
Way = Literal["cards", "hands", "slips", "paste", "cup"]  # how the room answers

RULES: Mapping[Kind, Rules] = {"colorful": Colorful(), "true-colors": TrueColors()}

_HANDS_UP = HandsUp()

KINDNESS_FROM = 13


@dataclass(frozen=True)
class Settings:
    grouping: Grouping = "room"
    double: bool = False
    ties: Ties = "shared"
    cards_return: bool = False
    reveal_each_round: bool = False
    already_played: bool = False
    pack: str | None = None
    kindness: bool | None = None  # None goes by the size of the room
    way: Way = "cards"
    language: str = "en"


@dataclass(frozen=True)
class Player:
    """`id` never changes, `seat` is the number on their cards, and `place` counts within their group."""

    id: int
    name: str
    seat: int
    group: str | None = None
    place: int = 1
    first_round: int = 1
    last_round: int | None = None

    def is_in_game(self, round: int) -> bool:
        """Whether they had come by this round, and had not left."""
        return self.first_round <= round and (self.last_round is None or round <= self.last_round)


@dataclass(frozen=True)
class Entry:
    """What one player did in one round. Colors are positions in the palette, from 0."""

    colors: tuple[int, ...] = ()
    guess: Guess | None = None
    votes: int | None = None
    away: bool = False

    @property
    def done(self) -> bool:
        """Whether the round can be scored as far as this player goes. A guess may be missing."""
        return self.away or bool(self.colors) or self.votes is not None

    @property
    def is_played(self) -> bool:
        """Whether it holds a card, a guess or a count."""
        return bool(self.colors) or self.guess is not None or self.votes is not None


OPEN = Entry()
AWAY = Entry(away=True)


@dataclass(frozen=True)
class Round:
    """`cards` is the prompt card in use and then its spare; `turn` is the id of the player who reads it."""

    number: int
    prompt: str | None = None
    entries: Mapping[int, Entry] = field(default_factory=dict)
    cards: tuple[PromptCard, ...] = ()
    turn: int | None = None
    encore: bool = False  # added once the reveal had begun, so its prompt comes right before its entry
    skipped: bool = False
    hands: Mapping[int, int] = field(default_factory=dict)  # in a show of hands, how many for each color

    @property
    def has_entries(self) -> bool:
        return bool(self.entries or self.hands)

    def entry(self, player: Player) -> Entry:
        """What was entered. Failing that, a player sits out before they came and after they left."""
        if (entry := self.entries.get(player.id)) is not None:
            return entry
        return OPEN if player.is_in_game(self.number) else AWAY

    def box_is_empty(self, table: Sequence[Player]) -> bool:
        """Whether a True Colors table's counts add up to the two votes of everybody present."""
        present = [entry for player in table if not (entry := self.entry(player)).away]
        return sum(entry.votes or 0 for entry in present) == 2 * len(present)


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
    class_id: str | None = None  # of the saved class that plays
    absentees: tuple[Player, ...] = ()  # see events.ClassChosen

    def __repr__(self) -> str:
        who = f"{len(self.players)} players" if self.rules.has_players else "a show of hands"
        return f"<Game of {self.rules.name}: {who}, {len(self.rounds)} rounds>"

    @property
    def variant(self) -> Variant:
        return "hands-up" if self.settings.way == "hands" else self.kind

    @property
    def rules(self) -> Rules:
        return _HANDS_UP if self.variant == "hands-up" else RULES[self.kind]

    @property
    def kindness(self) -> bool:
        """Whether the wall keeps anybody from being last or left out."""
        chosen = self.settings.kindness
        return len(self.players) >= KINDNESS_FROM if chosen is None else chosen

    @property
    def cards_due(self) -> int:
        return 2 if self.settings.double else 1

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

    def waits_for(self, round: Round, table: Sequence[Player]) -> list[Player]:
        """Who keeps a table's round from being complete. Once its box is empty, no 0 needs typing."""
        players = [player for player in table if not round.entry(player).done]
        return [] if players and round.box_is_empty(table) else players

    def entered(self, round: Round) -> bool:
        """Whether a round is complete: everybody has either played it or sat it out."""
        if not self.rules.has_players:
            return bool(round.hands)
        return not any(self.waits_for(round, table) for table in self.tables.values())

    @cached_property
    def played(self) -> tuple[Round, ...]:
        """The complete rounds, with the counts of 0 that nobody had to type."""
        complete = (round for round in self.rounds.values() if self.entered(round))
        return tuple(self.rules.completed(round, self.players) for round in complete)

    def color_of(self, player: Player) -> Color | None:
        return self.rules.color_of(self, player)

    def category(self, round: Round) -> str | None:
        return self.rules.category(round)

    def reader(self, round: Round) -> Player | None:
        """Whose turn it is: it passes on clockwise when they are away."""
        if round.turn is None:
            return None
        start = next((index for index, player in enumerate(self.players) if player.id == round.turn), 0)
        clockwise = self.players[start:] + self.players[:start]
        return next((player for player in clockwise if not round.entry(player).away), None)
