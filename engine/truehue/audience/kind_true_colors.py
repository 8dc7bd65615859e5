"""True Colors with Kind. It tells who got the most and who guessed right, and nothing else of the votes.

Not even the highest count is shown: 8 of 8 would say that all the others got none. Nor are
anybody's points.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from truehue.audience import naming, paging, scores
from truehue.audience.show import MOST_LINES, Screen
from truehue.audience.showing import BuildUp, Card, Chart, Drawn, Showing, Sound, Spotlight
from truehue.audience.true_colors import TrueColorsShow
from truehue.game.records import Player
from truehue.results import drawings, running, sentences
from truehue.results.outcomes import Outcome, Table
from truehue.results.pictures import Picture
from truehue.results.sentences import Sentence
from truehue.rules.tally import Standing, rank
from truehue.text import listing
from truehue.words import _, ngettext

_DRUMROLL = 3.0  # seconds


@dataclass(frozen=True)
class _Told:
    """All that the room is told of one round at one table."""

    most: tuple[Player, ...]
    right: tuple[Player, ...]

    @classmethod
    def of(cls, table: Table, outcome: Outcome) -> "_Told":
        right = tuple(player for player in table.players if outcome.points[player.name])
        return cls(table.most_voted(outcome), right)


def _names(players: Sequence[Player], most: int = 70) -> str:
    return listing([player.name for player in players], most)


class KindTrueColorsShow(TrueColorsShow):
    def reveal_table(self, table: Table, outcome: Outcome) -> Showing:
        told = _Told.of(table, outcome)
        right = _names(told.right, 150)
        banner = (
            Sentence(_("Guessed right: {names}", names=right), right)
            if right
            else _("Nobody saw that coming!")
        )
        if not told.most:
            return Showing("", "", Spotlight(_("No verdict"), self.scene.heading), has_all_scores=True)
        names, colors = self.most_votes(table, outcome)
        sound: Sound = "tie" if len(told.most) > 1 else "win"
        build_up = BuildUp(
            _DRUMROLL,
            self.scene.heading,
            ((0, sentences.at_table(self.game, table, _("The most votes go to…"))),),
            sound,
        )
        body = Spotlight(names, self.scene.heading, self._verdict(told), banner)
        return Showing("", "", body, flood=colors, build_up=build_up, has_all_scores=True)

    def _verdict(self, told: _Told) -> str:
        if len(told.most) != 1:
            return _("A tie for the most votes")
        if told.most[0] in told.right:
            return _("The most votes, and a right guess!")
        return _("The most votes!")

    def shown_standings(self, table: Table) -> Sequence[Standing]:
        return [standing for standing in table.ranking if standing.rank == 1]

    def table_scores(self, table: Table, sentence: str) -> Showing:
        title = sentences.at_table(self.game, table, _("Right guesses so far"))
        if len(table.players) < drawings.COLUMNS_FROM:
            bars = running.right_guesses(self.game, table).bars
            body = Chart(Picture(bars, span=len(self.game.rounds)))
            return paging.charted(Showing(title, sentence, body, has_all_scores=True), self.stage.page)
        right = {name: [int(gain > 0) for gain in own] for name, own in drawings.gains(table).items()}
        ahead = naming.kindly(rank({each.name: sum(right[each.name]) for each in table.in_the_room}))
        picture = drawings.columns(self.game, table, right, {each.name for each in ahead}, is_of_points=False)
        return scores.moving(self.scene, Showing(title, sentence, Drawn(picture), has_all_scores=True))

    def scores_card(self, table: Table) -> Card:
        bars = running.right_guesses(self.game, table).bars
        right = sum(len(bar.parts) for bar in bars)
        lines = tuple((bar.label, bar.note) for bar in bars) if len(bars) <= MOST_LINES else ()
        return Card(ngettext("{count} right guess", "{count} right guesses", right), lines=lines)

    def more(self) -> list[Screen]:
        def right_guesses(table: Table) -> Screen:
            title = sentences.at_table(self.game, table, _("Right guesses"))
            sentence = _("How well we know ourselves.")
            return lambda: self.chart(title, sentence, running.right_guesses(self.game, table))

        return [right_guesses(table) for table in self.scene.scored.tables]
