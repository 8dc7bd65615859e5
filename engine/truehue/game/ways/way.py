"""What a way of answering says of itself: its rounds, house rules, secrecy, controls and instructions."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Literal

from truehue.game.records import Grouping, Phase, Settings, Variant
from truehue.words import _

Supplies = Literal["nothing", "printer", "cards", "call"]  # what a room has got
Source = Literal["scan", "paste"]  # of many answers at once


Sign = Literal["cup", "box", "thumb", "flat hand", "fist", "token", "tally", "star", "tick", "sheet"]


@dataclass(frozen=True)
class Move:
    """One thing that a table does by itself, in pictures and words. Each sign may have a word under it."""

    signs: tuple[tuple[Sign, str], ...]
    text: str


@dataclass(frozen=True)
class Cue:
    """The moment at which the wall gives an instruction."""

    phase: Phase
    round: int
    grouping: Grouping
    double: bool
    cards_return: bool
    is_secret: bool  # this round's entries
    follows_another: bool  # its cards are laid beside an earlier round's

    @property
    def in_teams(self) -> bool:
        return self.grouping == "teams"


class Way(ABC):
    """How a room gives its answers, such as with cards or by hands. A subclass overrides what differs."""

    variant: Variant  # whose rules, judge and show it is played by
    supplies: Supplies = "nothing"

    # Rounds and house rules
    round_cap: int | None = None  # on the number of rounds that set-up offers first
    leaves_a_card = True  # or a mark, so that a color can be spent and a reveal can wait
    has_color_cards = False  # of which some can be removed
    prefers_ready_subjects = False  # in a room of any size

    # Seats and secrecy
    goes_by_seat = True  # something is handed out by seat number or by color
    is_printed_ahead = False  # so no seat may move, and the first screen offers to print
    brings_names = False  # with the answers, so a game can start with none
    starts_secret = False  # nobody has seen the answers turned up

    # Controls
    source: Source | None = None  # that its board offers
    awaits_its_source = False  # its answers usually come by that
    has_voting_cards = False  # in colors that the players choose, and by which votes can be tallied

    def with_house_rules(self, settings: Settings) -> Settings:
        """The settings, with the house rules that this way brings."""
        if self.leaves_a_card:
            return settings
        return replace(settings, cards_return=True, reveal_each_round=True)

    def seconds_to_enter(self, players: int, cards_due: int, rounds: int) -> float:
        """A guess at the time that one round's entry takes."""
        return 2 * players * cards_due

    # For the facilitator

    @abstractmethod
    def plays(self, who: str) -> str:
        """Set-up's words for its choice, such as “7B plays on slips”."""

    @abstractmethod
    def description(self) -> str: ...

    def call_for_answers(self) -> str:
        """On a board that waits for its `source`."""
        return ""

    def source_hint(self) -> str:
        """How to get the answers from that source."""
        return ""

    # For the room: the sentence under the heading of the step of that name. An empty one is left out.

    @abstractmethod
    def rule(self, cue: Cue) -> str:
        """How one answers, for “How to play”."""

    def colors_again(self) -> str:
        """The house rule that a color may be played more than once."""
        return _("A color may be chosen again.")

    def seating(self, cue: Cue) -> str:
        return ""

    def removing(self) -> str:
        return _("Everybody takes the same colors out of their hand.")

    @abstractmethod
    def answering(self, cue: Cue) -> str:
        """Under the subject or question."""

    def moves(self) -> tuple[Move, ...]:
        """What a table does with a question, where the wall does not lead it step by step."""
        return ()

    def board(self, cue: Cue) -> str:
        return ""

    def after_the_reveal(self, cue: Cue) -> str:
        return ""
