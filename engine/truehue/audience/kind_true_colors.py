"""True Colors' scores with Kind. They count right guesses, since points would tell who got no votes."""

from dataclasses import replace

from truehue.audience import naming, paging, scores
from truehue.audience.show import Screen
from truehue.audience.showing import Chart, Drawn, Showing, Spotlight
from truehue.audience.true_colors import TrueColorsShow
from truehue.results import drawings, running, sentences
from truehue.results.outcomes import Table
from truehue.rules.tally import rank
from truehue.words import _


class KindTrueColorsShow(TrueColorsShow):
    def table_scores(self, table: Table, to_go: str) -> Showing:
        title = sentences.at_table(self.game, table, _("Right guesses so far"))
        if len(table.players) < drawings.COLUMNS_FROM:
            return replace(self._right_guesses(table, title, to_go), has_all_scores=True)
        right = {name: [int(gain > 0) for gain in own] for name, own in drawings.gains(table).items()}
        ahead = naming.kindly(rank({each.name: sum(right[each.name]) for each in table.in_the_room}))
        picture = drawings.columns(self.game, table, right, {each.name for each in ahead}, is_of_points=False)
        return scores.moving(self.scene, Showing(title, to_go, Drawn(picture), has_all_scores=True))

    def more(self) -> list[Screen]:
        def screen(table: Table) -> Screen:
            title = sentences.at_table(self.game, table, _("Right guesses"))
            return lambda: self._right_guesses(table, title, _("How well we know ourselves."))

        return [screen(table) for table in self.scene.scored.tables]

    def _right_guesses(self, table: Table, title: str, sentence: str) -> Showing:
        picture = replace(running.right_guesses(self.game, table), span=len(self.game.rounds))
        if not picture.bars:
            return Showing(title, sentence, Spotlight(_("Nobody saw that coming!")))
        return paging.charted(Showing(title, sentence, Chart(picture)), self.stage.page)
