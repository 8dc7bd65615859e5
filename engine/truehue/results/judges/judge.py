"""The base class of the judges, and the outcome of a round."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from truehue.game.model import Game
from truehue.game.records import Player, Round
from truehue.rules.tally import Tally
from truehue.rules.true_colors import Guess


@dataclass(frozen=True)
class Outcome:
    """One round at one table. `points` and `possible` name teams where there are teams."""

    round: Round
    tally: Tally
    points: Mapping[str, int]
    possible: Mapping[str, int] | None = None
    got: Mapping[str, Guess] = field(default_factory=dict)
    present: tuple[str, ...] = ()  # the players for whom the round counts

    @property
    def scorers(self) -> int:
        return sum(points > 0 for points in self.points.values())


class Judge(ABC):
    """Scores one game's rounds, and words its verdicts.

    `players` are always those of one table. A leader is a color in Colorful, and a player in True Colors.
    """

    play_columns: tuple[str, ...]

    # Scoring

    @abstractmethod
    def outcome(self, game: Game, round: Round, players: Sequence[Player]) -> Outcome:
        """Score one round at one table."""

    @abstractmethod
    def play(self, game: Game, outcome: Outcome, player: Player) -> tuple[object, ...]:
        """Return what a player did in a round, as cells under `play_columns`."""

    @abstractmethod
    def broken_rules(self, game: Game) -> Iterator[tuple[int, str]]:
        """Yield a round's number and a sentence, for each rule that was broken in a complete round."""

    # What might have been

    @abstractmethod
    def sides(self, game: Game, outcome: Outcome, players: Sequence[Player]) -> dict[str, list[str]]:
        """The players behind each of the tied leaders."""

    @abstractmethod
    def gains_had_won(
        self, game: Game, outcome: Outcome, players: Sequence[Player], leader: str
    ) -> dict[str, int]:
        """Return how the players' points would change if this leader had won the tied round alone."""

    def could_overtake(self, game: Game, outcome: Outcome, players: Sequence[Player], rival: str) -> bool:
        """Whether one of the leader's cards or votes could have gone to this rival instead."""
        return True

    # Words

    @abstractmethod
    def verdict(self, game: Game, outcome: Outcome, leaders: str) -> str:
        """Say how a round came out. `leaders` is their names, already listed in words."""

    @abstractmethod
    def brief_no_match(self, tally: Tally) -> str:
        """The short label for a round without a leader."""

    @abstractmethod
    def tie_detail(self, game: Game, outcome: Outcome, players: Sequence[Player]) -> str:
        """The text under the chart of a tie."""

    @abstractmethod
    def mention(self, game: Game, round: Round) -> str:
        """A round's name inside a sentence."""

    @abstractmethod
    def winning_score(self, points: str, outcomes: Sequence[Outcome], players: int, winners: int) -> str:
        """Say how many points, from how many rounds, a table's winners have."""

    @abstractmethod
    def close_call_title(self) -> str: ...

    @abstractmethod
    def close_call(self, round: str, leader: str, rival: str) -> str:
        """Say that one card or vote would have turned this round from the leader to the rival."""

    @abstractmethod
    def close_calls(self, count: int) -> str:
        """Say that one card or vote would have turned each of so many rounds."""
