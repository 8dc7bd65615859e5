"""The plain records that a game is made of. `Player`, `Entry` and `Settings` are stored field by field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from truehue.prompts import PromptCard
from truehue.rules.true_colors import Guess, Ties

Kind = Literal["colorful", "true-colors"]
Variant = Kind | Literal["hands-up", "stars"]  # each has its own rules, judge and show
Grouping = Literal["room", "tables", "teams"]
WayName = Literal["cards", "scraps", "hands", "slips", "paste", "cup", "stars"]  # how the room answers
Phase = Literal[
    "welcome", "seating", "removal", "prompt", "guesses", "counts", "entry", "hands",
    "reveal", "scores", "results",
    "lock_in",  # no game has this step, but an earlier release's may stand at it
]  # fmt: skip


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
    way: WayName = "cards"
    language: str = "en"
    borrows_prompts: bool = False  # from another group's game, so it has no pack

    @property
    def cards_due(self) -> int:
        return 2 if self.double else 1


@dataclass(frozen=True)
class Player:
    """One player. `id` never changes, `seat` is on their cards, and `place` counts within their table."""

    id: int
    name: str
    seat: int
    group: str | None = None
    place: int = 1
    first_round: int = 1
    last_round: int | None = None
    member: str = ""  # their lasting id in the group that plays, if any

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
    star: bool | None = None  # with stars: whether they got the most votes, once their table has told that
    right: bool = False  # and whether they guessed right

    @property
    def done(self) -> bool:
        """Whether the round can be scored as far as this player goes. A guess may be missing."""
        return self.away or bool(self.colors) or self.votes is not None or self.star is not None

    @property
    def is_played(self) -> bool:
        """Whether it holds a card, a guess, a count or a mark."""
        return self.right or self.guess is not None or (self.done and not self.away)


OPEN = Entry()
AWAY = Entry(away=True)


@dataclass(frozen=True)
class Round:
    """One round. `cards` is its prompt card and then the spare, and `turn` the id of who reads it."""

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

    def waits_for(self, table: Sequence[Player]) -> list[Player]:
        """Who keeps this round from being complete at a table. Once its box is empty, no 0 needs typing."""
        players = [player for player in table if not self.entry(player).done]
        return [] if players and self.box_is_empty(table) else players
