"""The game and the stage that a screen is made from."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from truehue.game.model import Game
from truehue.game.records import Player, Round
from truehue.game.stage import Stage
from truehue.game.steps import is_laid_ahead
from truehue.game.ways.way import Cue
from truehue.results import sentences
from truehue.results.league import Season
from truehue.results.outcomes import Scored, Table

SMALL_ROOM = 12  # so many players have seen one another's cards


@dataclass(frozen=True)
class Glimpse:
    """What a facilitator's window adds to a board. The projector's window has none."""

    player: int | None = None  # whose page it is on
    last_entered: int | None = None
    turned_up: frozenset[int] = field(default_factory=frozenset)  # by “Show cards”
    by_player: bool = False
    shows_counts: bool = False  # of a show of hands


@dataclass(frozen=True)
class Scene:
    """All that a screen is made from. `game` has the wall's short names."""

    game: Game
    stage: Stage
    compared: tuple[Game, ...] = ()  # other groups' games, with only the rounds that they revealed
    glimpse: Glimpse | None = None
    is_desk: bool = False
    with_whole_names: tuple[Player, ...] = ()  # by which a league knows them
    season: Season | None = None  # the group's other games
    called: int | None = None  # the color whose hands are counted, or with stars the outlined player's id

    @property
    def round(self) -> Round:
        return self.game.rounds[self.stage.step.round]

    @property
    def heading(self) -> str:
        return sentences.heading(self.game, self.round)

    @property
    def cue(self) -> Cue:
        """This moment, for the instructions of the way of answering."""
        game, step = self.game, self.stage.step
        is_laid_later = step.round > min(game.rounds) and is_laid_ahead(game, self.round)
        return Cue(
            phase=step.phase,
            round=step.round,
            grouping=game.settings.grouping,
            double=game.settings.double,
            cards_return=game.settings.cards_return,
            is_secret=is_secret(game, self.stage, step.round),
            follows_another=is_laid_later,
        )

    @property
    def is_kind(self) -> bool:
        return self.game.kindness and not self.stage.all_scores

    @property
    def hides_points(self) -> bool:
        return self.game.hides_points and not self.stage.all_scores

    @cached_property
    def scored(self) -> Scored:
        """The scores of the revealed rounds, up to the one on the screen."""
        last = self.stage.step.round or max(self.game.rounds)
        shown = {n: r for n, r in self.game.rounds.items() if n in self.stage.revealed and n <= last}
        return Scored(replace(self.game, all_rounds=shown))

    @property
    def table(self) -> Table | None:
        """The only table, or the one that is open large."""
        tables = self.scored.tables
        if len(tables) == 1:
            return tables[0]
        return next((table for table in tables if table.name == self.stage.table), None)


def is_secret(game: Game, stage: Stage, round: int) -> bool:
    """Whether none of a round's entries may show unasked. After its reveal, only Kind hides them."""
    if game.rules.has_stars and not game.settings.already_played:
        return False  # they are called out
    return game.hides_votes or (stage.secret and round not in stage.revealed)
