"""True Colors, as the room sees it without Kind."""

from dataclasses import replace
from functools import partial

from truehue.audience.show import Lines, Screen, Show
from truehue.audience.showing import Prompt, Showing, Words
from truehue.results import pictures, sentences
from truehue.results.outcomes import Outcome, Table
from truehue.results.pictures import Part
from truehue.rules.true_colors import guess_word, tied_get
from truehue.text import isolated
from truehue.words import _, ngettext


class TrueColorsShow(Show):
    def how_to_play(self) -> tuple[str, Lines]:
        got = guess_word(tied_get(self.game.settings.ties))
        return _("Guess how the group voted about you."), [
            (
                _("Vote"),
                _("Who fits the question best? Put two votes in the box, in secret, and never for yourself."),
            ),
            (_("Guess"), _("Show how many votes you think you got: the most, some, or none.")),
            (
                _("Score"),
                _("A right “most” or “none” is 3 points, and a right “some” is 1. A wrong guess is 0."),
            ),
            (_("Win"), _("The highest total wins.")),
            (
                _("Ruling"),
                _("All who tie for the highest count got “{got}”. Equal totals share the win.", got=got),
            ),
        ]

    def seating_advice(self) -> str:
        return _("Take your three guess cards, and two voting cards for each other player at your table.")

    def prompt(self) -> Showing:
        round = self.scene.round
        voting = _("Put two votes in the box: both for one player or split, never for yourself.")
        body = Prompt(below=voting, timer=self.stage.timer)
        if round.prompt:
            return Showing("", "", replace(body, text=round.prompt))
        reader = self.game.reader(round)
        name = isolated(reader.name) if reader else _("Somebody")
        if not round.cards:
            title = _("{name}, read out a question", name=name)
            return Showing(title, "", replace(body, text=_("Who at your table fits best?")))
        sides = tuple(("", side) for side in round.cards[0])
        return Showing(_("{name}, pick a side and read it out", name=name), "", replace(body, choices=sides))

    def board_advice(self) -> str:
        if self.stage.step.phase == "guesses":
            return _("Show your guess card: did you get the most votes, some, or none?")
        if self.stage.step.phase == "counts":
            return _("Open the box.")
        return _("Show your guesses, open your box, and note each guess and count.")

    def reveal_advice(self) -> str:
        return _("Sort the votes, and give every voting card back.")

    def reveal_table(self, table: Table, outcome: Outcome) -> Showing:
        verdict = sentences.verdict(self.game, outcome)
        sentence = replace(verdict, text=sentences.at_table(self.game, table, verdict.text))
        showing = self.chart(self.scene.heading, sentence, pictures.votes(self.game, table, outcome))
        return replace(showing, has_all_scores=self.game.kindness)

    def reveal_all_tables(self) -> Showing:
        return self.table_cards(self.scene.heading, _("Every table has its own verdict."), self.brief_reveal)

    def brief_reveal(self, table: Table) -> tuple[Words, tuple[Part, ...]]:
        outcome = table.outcomes[self.stage.step.round]
        verdict = sentences.brief_verdict(self.game, outcome, 30)
        return verdict, pictures.strip(self.game, outcome.tally, table.players)

    def rounds_to_go(self, count: int) -> str:
        return ngettext("{count} question to go.", "{count} questions to go.", count)

    def looking_back(self) -> list[Screen]:
        return [partial(self.every_question, table) for table in self.scene.scored.tables]

    def every_question(self, table: Table) -> Showing:
        title = sentences.at_table(self.game, table, self.game.rules.every_round_title())
        return self.chart(title, _("Where the votes went."), pictures.every_round(self.scene.scored, table))
