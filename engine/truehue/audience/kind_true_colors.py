"""True Colors with Kind. It tells who got the most and who guessed right, and nothing else of the votes.

Not even the highest count is shown: 8 of 8 would say that all the others got none. Points appear once, as
the winners' totals.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from truehue.audience import paging
from truehue.audience.show import Screen
from truehue.audience.showing import Chart, Showing, Spotlight, Terms, Words
from truehue.audience.true_colors import TrueColorsShow
from truehue.game.model import Player
from truehue.game.seating import group_label
from truehue.results import running, sentences
from truehue.results.outcomes import Outcome, Table
from truehue.results.pictures import Part
from truehue.results.sentences import Sentence
from truehue.rules.tally import Standing
from truehue.text import isolated, listing
from truehue.words import _, ngettext

_MOST_QUESTIONS = 5


@dataclass(frozen=True)
class _Told:
    """All that the room is told of one round at one table."""

    most: tuple[Player, ...]
    right: tuple[Player, ...]

    @classmethod
    def of(cls, table: Table, outcome: Outcome) -> "_Told":
        most = tuple(player for player in table.players if player.name in outcome.tally.leaders)
        return cls(most, tuple(player for player in table.players if outcome.points[player.name]))


def _names(players: Sequence[Player], most: int = 70) -> str:
    return listing([player.name for player in players], most)


class KindTrueColorsShow(TrueColorsShow):
    def place(self) -> str:
        if self.stage.step.phase == "reveal" and self.stage.table:
            return f"{super().place()} · {isolated(group_label(self.game, self.stage.table))}"
        return super().place()

    def reveal_table(self, table: Table, outcome: Outcome) -> Showing:
        told = _Told.of(table, outcome)
        right = _names(told.right, 150)
        banner = (
            Sentence(_("Guessed right: {names}", names=right), right)
            if right
            else _("Nobody saw that coming!")
        )
        color = self.game.color_of(told.most[0]) if len(told.most) == 1 else None
        body = Spotlight(_names(told.most), self.scene.heading, self._verdict(told), banner)
        if not told.most:
            body = Spotlight(_("No verdict"), self.scene.heading)
        return Showing("", "", body, flood=(color,) if color else (), has_all_scores=True)

    def _verdict(self, told: _Told) -> str:
        if len(told.most) != 1:
            return _("A tie for the most votes")
        if told.most[0] in told.right:
            return _("The most votes, and {name} knew it!", name=isolated(told.most[0].name))
        return _("The most votes!")

    def brief_reveal(self, table: Table) -> tuple[Words, tuple[Part, ...]]:
        names = _names(_Told.of(table, table.outcomes[self.stage.step.round]).most, 30)
        return Sentence(names or _("No verdict"), names), ()

    def shown_standings(self, table: Table) -> Sequence[Standing]:
        return [standing for standing in table.ranking if standing.rank == 1]

    def table_scores(self, table: Table, sentence: str) -> Showing:
        title = sentences.at_table(self.game, table, _("Right guesses so far"))
        body = Chart(running.right_guesses(self.game, table))
        return paging.charted(Showing(title, sentence, body, has_all_scores=True), self.stage.page)

    def brief_scores(self, table: Table) -> Words:
        right = sum(len(_Told.of(table, outcome).right) for outcome in table.outcomes.values())
        return ngettext("{count} right guess so far", "{count} right guesses so far", right)

    def every_question(self, table: Table) -> Showing:
        game = self.game
        title = sentences.at_table(game, table, game.rules.every_round_title())
        lines = [
            (_names(_Told.of(table, outcome).most, 24) or "–", sentences.topic(game, outcome.round, 200))
            for outcome in table.outcomes.values()
        ]
        pages = paging.evenly(lines, _MOST_QUESTIONS)
        sentence = _("Who got the most votes.")
        return paging.paged(pages, self.stage.page, lambda page: Showing(title, sentence, Terms(page)))

    def more(self) -> list[Screen]:
        def right_guesses(table: Table) -> Screen:
            title = sentences.at_table(self.game, table, _("Right guesses"))
            sentence = _("How well we know ourselves.")
            return lambda: self.chart(title, sentence, running.right_guesses(self.game, table))

        return [right_guesses(table) for table in self.scene.scored.tables]
