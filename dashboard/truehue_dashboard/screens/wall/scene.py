"""All that a projected screen may know."""

from dataclasses import dataclass, replace
from functools import cached_property

from truehue.game.model import Game, Round
from truehue.game.seating import entrant_label
from truehue.game.view import View, so_far
from truehue.results import sentences
from truehue.results.outcomes import Scored, Table
from truehue.results.pictures import leaders_only
from truehue.rules.tally import Standing
from truehue_dashboard.components.markup import Html
from truehue_dashboard.components.slide import action


@dataclass(frozen=True)
class Scene:
    """`game` has the wall's short names. `width` is the screen's, were it 720 high."""

    game: Game
    view: View
    width: int
    beside: Game | None = None
    can_redo: bool = False

    @property
    def round(self) -> Round:
        return self.game.rounds[self.view.step.round]

    @property
    def heading(self) -> str:
        return sentences.heading(self.game, self.round)

    @property
    def discreet(self) -> bool:
        """Kindness, unless the facilitator has asked to see everybody's scores."""
        return self.game.kindness and not self.view.everyone

    @cached_property
    def scored(self) -> Scored:
        """Only the rounds that have been revealed."""
        return Scored(so_far(self.game, self.view), self.beside)

    @property
    def table(self) -> Table | None:
        """The only table, or the one that is open large."""
        tables = self.scored.tables
        return tables[0] if len(tables) == 1 else next((t for t in tables if t.name == self.view.table), None)

    def standings(self, table: Table) -> list[Standing]:
        """Whom the wall shows, and under which name."""
        rows = leaders_only(table.ranking) if self.discreet else table.ranking
        return [replace(row, name=entrant_label(self.game, row.name)) for row in rows]

    def buttons(self, everyone: str = "") -> list[Html]:
        """The way back from an open table, and the facilitator's way past kindness."""
        buttons = [action("All tables", "table")] if self.view.table else []
        if everyone and self.game.kindness:
            buttons.append(action("Leaders only" if self.view.everyone else everyone, "everyone"))
        return buttons
