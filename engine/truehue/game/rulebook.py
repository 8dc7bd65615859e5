"""One object for each game: all that differs between Colorful and True Colors while they are played.

Reach it as `game.rules`, or before there is a game as `RULES[kind]`. Scoring differs in `results.judges`.
What differs between the ways of answering is in `ways`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace

from truehue.game.records import AWAY, Entry, Kind, Phase, Player, Round, Settings, Variant, WayName
from truehue.game.ways import WAYS
from truehue.prompts import Pack, PromptCard
from truehue.rules import colorful, true_colors
from truehue.rules.palette import STANDARD, Color, Palette, places, standard
from truehue.text import listing
from truehue.words import _, ngettext


class Rules(ABC):
    """What a game must say about itself. The defaults are those of a game that lacks the thing."""

    name: str
    color: Color  # of its tile and its welcome
    fewest_players: int
    most_points: int  # for a player in one round
    prompt_column: str  # a sheet's heading, in English
    minutes_to_explain: int

    has_players = True  # who have names, entries and points
    plays_colors = False  # players lay color cards, so a palette, Double Colors and color words matter
    has_votes = False  # players vote and guess
    has_counts = False  # each guess and count is entered, so the tie setting matters and Kind must hide them
    has_stars = False  # only who got the most, and who guessed right, is entered
    allows_teams = False
    counts_whole_room = False  # the tables' counts add up to a chart of the room
    can_be_compared = False  # with another group's game, subject by subject

    # Set-up

    @property
    @abstractmethod
    def palette(self) -> Palette:
        """The usual colors, in the language that is spoken."""

    @property
    def reserved_keys(self) -> str:
        """Letters that no color may have as its key."""
        return ""

    @abstractmethod
    def usual_rounds(self, players: int, colors: int, settings: Settings) -> int: ...

    @abstractmethod
    def prompt_cards(self, pack: Pack) -> Sequence[PromptCard]:
        """The cards of a pack that this game draws from."""

    def colors_to_remove(self, rounds: int, colors: int, settings: Settings) -> int:
        return 0

    def category(self, round: Round) -> str | None:
        """The slot of the category card that this round uses."""
        return None

    def color_of(self, player: Player, table: Sequence[Player], palette: Palette) -> Color | None:
        """The color that a player goes by."""
        return None

    # Steps and entries

    def lays_ahead(self, settings: Settings) -> bool:
        """Whether every prompt comes before the first reveal."""
        return False

    def boards(self, settings: Settings) -> tuple[Phase, ...]:
        """The steps at which a round is entered."""
        return ("entry",)

    @abstractmethod
    def is_open(self, phase: Phase, entry: Entry, settings: Settings) -> bool:
        """Whether this board has a key to take for a player who is present."""

    def still_needed(
        self, phase: Phase, round: Round, table: Sequence[Player], still_open: list[Player]
    ) -> list[Player]:
        """Those of a table's open players whom its board must wait for."""
        return still_open

    def closing(self, round: Round, table: Sequence[Player], player: Player) -> Entry:
        """What is recorded for a player whose entry is not done, when the room goes on."""
        return AWAY

    def completed(self, round: Round, players: Sequence[Player]) -> Round:
        """A complete round, with whatever nobody had to type."""
        return round

    # Words

    @abstractmethod
    def round_title(self, number: int) -> str:
        """A round's name, such as “Question 3”."""

    def round_count(self, count: int) -> str:
        return ngettext("{count} round", "{count} rounds", count)

    def every_round_title(self) -> str:
        return _("Every round")

    @abstractmethod
    def how_tables_rank(self) -> str: ...

    @abstractmethod
    def prompt_label(self) -> str:
        """What a prompt is called: “Subject” or “Question”."""

    @abstractmethod
    def all_only_spoken(self) -> str:
        """The note that no prompt was typed."""

    @abstractmethod
    def only_spoken(self, rounds: Sequence[str]) -> str:
        """The note that the prompts of these rounds were not typed."""


class Colorful(Rules):
    name = "Colorful"
    color = STANDARD[6]
    fewest_players = colorful.FEWEST_PLAYERS
    most_points = 1
    prompt_column = "subject"
    minutes_to_explain = 3

    plays_colors = True
    allows_teams = True
    counts_whole_room = True
    can_be_compared = True

    @property
    def palette(self) -> Palette:
        return standard()

    def usual_rounds(self, players: int, colors: int, settings: Settings) -> int:
        return colorful.usual_rounds(
            players, colors, double=settings.double, cards_return=settings.cards_return
        )

    def prompt_cards(self, pack: Pack) -> Sequence[PromptCard]:
        return pack.categories

    def colors_to_remove(self, rounds: int, colors: int, settings: Settings) -> int:
        if settings.already_played or not WAYS["colorful"][settings.way].has_color_cards:
            return 0
        return colorful.colors_to_remove(
            rounds, colors, double=settings.double, cards_return=settings.cards_return
        )

    def category(self, round: Round) -> str | None:
        return round.cards[0][colorful.slot(round.number)] if round.cards else None

    def lays_ahead(self, settings: Settings) -> bool:
        return not (settings.reveal_each_round or settings.already_played)

    def is_open(self, phase: Phase, entry: Entry, settings: Settings) -> bool:
        return len(entry.colors) < settings.cards_due

    def round_title(self, number: int) -> str:
        return _("Round {number}", number=number)

    def how_tables_rank(self) -> str:
        return _("Tables rank by the share of their cards that scored.")

    def prompt_label(self) -> str:
        return _("Subject")

    def all_only_spoken(self) -> str:
        return _("The subjects were only spoken, so truehue cannot give them to another group.")

    def only_spoken(self, rounds: Sequence[str]) -> str:
        return ngettext(
            "The subject of round {rounds} was only spoken, so another group will not see it.",
            "The subjects of rounds {rounds} were only spoken, so another group will not see them.",
            len(rounds),
            rounds=listing(rounds),
        )


class HandsUp(Colorful):
    """Colorful with no names and no cards: a round has a count for each color."""

    minutes_to_explain = 1

    has_players = False
    allows_teams = False

    def lays_ahead(self, settings: Settings) -> bool:
        return False

    def boards(self, settings: Settings) -> tuple[Phase, ...]:
        return ("hands",)


class TrueColors(Rules):
    name = "True Colors"
    color = STANDARD[1]
    fewest_players = true_colors.FEWEST_PLAYERS
    most_points = max(true_colors.WORTH.values())
    prompt_column = "question"
    minutes_to_explain = 4

    has_votes = True
    has_counts = True

    @property
    def palette(self) -> Palette:
        return places()

    @property
    def reserved_keys(self) -> str:
        return "".join(true_colors.guess_keys())

    def usual_rounds(self, players: int, colors: int, settings: Settings) -> int:
        return true_colors.usual_rounds(tables=settings.grouping == "tables")

    def prompt_cards(self, pack: Pack) -> Sequence[PromptCard]:
        return pack.questions

    def color_of(self, player: Player, table: Sequence[Player], palette: Palette) -> Color | None:
        """At a table of more than six, players go by seat number instead."""
        if len(table) > true_colors.FULL_TABLE or table[-1].place > len(palette):
            return None
        return palette[player.place - 1]

    def boards(self, settings: Settings) -> tuple[Phase, ...]:
        """A single table that plays live guesses first, and then counts."""
        if settings.grouping == "room" and not settings.already_played:
            return ("guesses", "counts")
        return ("entry",)

    def is_open(self, phase: Phase, entry: Entry, settings: Settings) -> bool:
        return entry.guess is None if phase == "guesses" else entry.votes is None

    def still_needed(
        self, phase: Phase, round: Round, table: Sequence[Player], still_open: list[Player]
    ) -> list[Player]:
        """Once the box is empty no count is needed, but a board that takes both may still lack guesses."""
        if phase == "guesses" or round.waits_for(table):
            return still_open
        if phase == "entry":
            return [player for player in still_open if round.entry(player).guess is None]
        return []

    def closing(self, round: Round, table: Sequence[Player], player: Player) -> Entry:
        """Who played gets no votes. With counts and no guess at all, nothing tells who was not there."""
        entries, own = [round.entry(each) for each in table], round.entry(player)
        has_counts_alone = any(e.votes is not None for e in entries) and not any(e.guess for e in entries)
        return replace(own, votes=0) if own.guess or has_counts_alone or round.box_is_empty(table) else AWAY

    def completed(self, round: Round, players: Sequence[Player]) -> Round:
        entries = {player.id: round.entry(player) for player in players}
        zeros = {id: replace(entry, votes=0) for id, entry in entries.items() if not entry.done}
        return replace(round, entries={**round.entries, **zeros})

    def round_title(self, number: int) -> str:
        return _("Question {number}", number=number)

    def how_tables_rank(self) -> str:
        return _("Tables rank by the share of their guesses that were right.")

    def prompt_label(self) -> str:
        return _("Question")

    def all_only_spoken(self) -> str:
        return _("The questions were only spoken, so truehue cannot give them to another group.")

    def only_spoken(self, rounds: Sequence[str]) -> str:
        return ngettext(
            "The question of round {rounds} was only spoken, so another group will not see it.",
            "The questions of rounds {rounds} were only spoken, so another group will not see them.",
            len(rounds),
            rounds=listing(rounds),
        )


class Stars(TrueColors):
    """True Colors in which each table counts its own votes, and tells its stars and its right guesses."""

    most_points = 1

    has_counts = False
    has_stars = True

    def usual_rounds(self, players: int, colors: int, settings: Settings) -> int:
        return true_colors.usual_rounds(tables=True)

    def color_of(self, player: Player, table: Sequence[Player], palette: Palette) -> Color | None:
        return None

    def boards(self, settings: Settings) -> tuple[Phase, ...]:
        return ("entry",)

    def is_open(self, phase: Phase, entry: Entry, settings: Settings) -> bool:
        return entry.star is None

    def still_needed(
        self, phase: Phase, round: Round, table: Sequence[Player], still_open: list[Player]
    ) -> list[Player]:
        return [] if any(round.entry(player).star for player in table) else still_open

    def closing(self, round: Round, table: Sequence[Player], player: Player) -> Entry:
        has_told = any(entry.star or entry.right for entry in map(round.entry, table))
        return replace(round.entry(player), star=False) if has_told else AWAY


RULES: Mapping[Kind, Rules] = {"colorful": Colorful(), "true-colors": TrueColors()}
_VARIANTS: Mapping[Variant, Rules] = {
    "colorful": RULES["colorful"],
    "hands-up": HandsUp(),
    "true-colors": RULES["true-colors"],
    "stars": Stars(),
}


def rules_for(kind: Kind, way: WayName) -> Rules:
    """The rules of a game when it is answered in this way."""
    return _VARIANTS[WAYS[kind][way].variant]


def other_kind(kind: Kind) -> Kind:
    return next(other for other in RULES if other != kind)
