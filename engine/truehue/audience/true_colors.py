"""True Colors, as the room sees it without Kind."""

from dataclasses import replace
from functools import partial

from truehue import limits
from truehue.audience import ending, paging, turning
from truehue.audience.scene import SMALL_ROOM
from truehue.audience.show import Lines, Screen, Show
from truehue.audience.showing import Card, Cards, Chart, Prompt, Showing
from truehue.game.seating import group_label
from truehue.results import pictures, sentences
from truehue.results.outcomes import Outcome, Table
from truehue.results.recap import festive
from truehue.results.sentences import Sentence
from truehue.rules.palette import Color
from truehue.rules.true_colors import guess_word, tied_get
from truehue.text import isolated, listing
from truehue.words import _, ngettext, pgettext


class TrueColorsShow(Show):
    def how_to_play(self) -> tuple[str, Lines]:
        got = guess_word(tied_get(self.game.settings.ties))
        return _("Guess how the group voted about you."), [
            (pgettext("a step of the rules", "Vote"), self.way.rule(self.cue)),
            (
                pgettext("a step of the rules", "Guess"),
                _("Show how many votes you think you got: the most, some, or none."),
            ),
            (
                pgettext("a step of the rules", "Score"),
                _("A right “most” or “none” is 3 points, and a right “some” is 1. A wrong guess is 0."),
            ),
            (pgettext("a step of the rules", "Win"), _("The highest total wins.")),
            (
                _("Ruling"),
                _("All who tie for the highest count got “{got}”. Equal totals share the win.", got=got),
            ),
        ]

    def prompt(self) -> Showing:
        round = self.scene.round
        body = Prompt(below=self.way.answering(self.cue), timer=self.stage.timer)
        if round.prompt:
            return Showing("", "", replace(body, text=round.prompt))
        reader = self.game.reader(round)
        name = isolated(reader.name) if reader else _("Somebody")
        if not round.cards:
            title = _("{name}, read out a question", name=name)
            return Showing(title, "", replace(body, text=_("Who at your table fits best?")))
        sides = tuple(("", side) for side in round.cards[0])
        return Showing(_("{name}, pick a side and read it out", name=name), "", replace(body, choices=sides))

    def reveal(self) -> list[Screen]:
        """One table a click, and then all of them, of which a click opens one again."""
        tables = self.scene.scored.tables
        one_by_one = [partial(self._walked_to, table) for table in tables] if len(tables) > 1 else []
        return [*one_by_one, self._last_reveal]

    def _walked_to(self, table: Table) -> Showing:
        showing = self.reveal_table(table, table.outcomes[self.stage.step.round])
        return replace(showing, place=group_label(self.game, table.name))

    def _last_reveal(self) -> Showing:
        if table := self.scene.table:
            return self.advised(self.reveal_table(table, table.outcomes[self.stage.step.round]))
        sentence = _("Who got the most votes, table by table.")
        return self.advised(
            self.table_cards(
                self._reveal_card, lambda cards: Showing(self.scene.heading, sentence, Cards(cards))
            )
        )

    def most_votes(self, table: Table, outcome: Outcome) -> tuple[str, tuple[Color, ...]]:
        """Their names and their colors, in seat order."""
        players = table.most_voted(outcome)
        colors = tuple(self.game.color_of(player) or festive(player) for player in players)
        return listing([player.name for player in players]), colors

    def _reveal_card(self, table: Table) -> Card:
        names, colors = self.most_votes(table, table.outcomes[self.stage.step.round])
        return Card(Sentence(names or _("No verdict"), names), colors=colors)

    def reveal_table(self, table: Table, outcome: Outcome) -> Showing:
        game, tally = self.game, outcome.tally
        title = self.most_votes(table, outcome)[0] or _("No verdict")
        if tally.verdict == "majority" and outcome.points[tally.leaders[0]]:
            title = _("{name} knew it!", name=title)
        elif tally.verdict == "majority":
            title = _("{name}, surprise!", name=title)
        showing = self.chart(title, sentences.verdict(game, outcome), pictures.votes(game, table, outcome))
        assert isinstance(showing.body, Chart)
        votes = [(name,) for name, count in tally.counts.items() for vote in range(count)]
        lie_face_up = len(game.players) <= SMALL_ROOM and not (self.stage.secret or game.kindness)
        turns = turning.turn(votes, tally, outcome.round.number, are_known=lie_face_up)
        growth = turns.growth(showing.body.picture, [player.name for player in table.players])
        return replace(
            showing,
            lead=self.scene.heading,
            body=replace(showing.body, growth=growth),
            build_up=turns.build_up(self.scene.heading, _("Here come the votes…"), tally) if votes else None,
            has_all_scores=game.kindness,
        )

    def rounds_to_go(self, count: int) -> str:
        return ngettext("{count} question to go.", "{count} questions to go.", count)

    def looking_back(self) -> list[Screen]:
        """At tables, each one's awards say who got which question."""
        tables = self.scene.scored.tables
        questions: list[Screen] = [partial(self._every_question, tables[0])] if len(tables) == 1 else []
        return [*questions, *self.ties()]

    def _question_card(self, table: Table, outcome: Outcome) -> Card:
        names, colors = self.most_votes(table, outcome)
        return Card(
            names or _("No verdict"),
            text=sentences.topic(self.game, outcome.round, limits.PROMPT_CHARACTERS),
            colors=colors,
        )

    def _every_question(self, table: Table) -> Showing:
        title = sentences.at_table(self.game, table, _("How we see each other"))
        cards = [self._question_card(table, outcome) for outcome in table.outcomes.values()]
        pages = paging.evenly(cards, paging.most_cards(cards))
        return paging.paged(
            pages, self.stage.page, lambda page: ending.appearing(title, page, lambda c: Cards(c, "awards"))
        )
