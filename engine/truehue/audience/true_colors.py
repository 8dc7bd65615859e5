"""True Colors, as the room sees it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from truehue import limits
from truehue.audience import boards, ending, paging, turning
from truehue.audience.scene import SMALL_ROOM
from truehue.audience.show import Lines, Screen, Show
from truehue.audience.showing import BuildUp, Card, Cards, Chart, Panel, Prompt, Showing, Spotlight
from truehue.game.seating import group_color
from truehue.results import pictures, sentences
from truehue.results.outcomes import Outcome, Table
from truehue.results.recap import festive
from truehue.results.sentences import Sentence
from truehue.rules.palette import Color
from truehue.rules.true_colors import guess_word, tied_get
from truehue.text import isolated, listing
from truehue.words import _, ngettext, pgettext

_DRUMROLL, _PER_TABLE, _LONGEST_REVEAL = 3.0, 0.25, 6.0  # seconds
_MOST_QUESTIONS = 10  # on a page, since a tie's names take several lines


class TrueColorsShow(Show):
    def how_to_play(self) -> tuple[str, Lines]:
        got = guess_word(tied_get(self.game.settings.ties))
        scoring = _("A right “most” or “none” is 3 points, and a right “some” is 1. A wrong guess is 0.")
        last = (
            _("Ruling"),
            _("All who tie for the highest count got “{got}”. Equal totals share the win.", got=got),
        )
        if self.game.rules.has_stars:
            scoring = _("Every right guess is 1 point.")
            last = (
                _("House rule"),
                _("Whoever got the most votes is the star. After a tie there are several."),
            )
        return _("Guess how the group voted about you."), [
            (pgettext("a step of the rules", "Vote"), self.way.rule(self.cue)),
            (
                pgettext("a step of the rules", "Guess"),
                _("Show how many votes you think you got: the most, some, or none."),
            ),
            (pgettext("a step of the rules", "Score"), scoring),
            (pgettext("a step of the rules", "Win"), _("The highest total wins.")),
            last,
        ]

    def in_three_pictures(self) -> tuple[Panel, ...]:
        voting, guessing, *_later = self.way.moves()
        scoring = _("A right “most” or “none” is 3 points, and a right “some” is 1.")
        if self.game.rules.has_stars:
            scoring = _("Every right guess is 1 point.")
        return (
            Panel(_("Who fits the question best? Vote twice, in secret."), signs=voting.signs),
            Panel(_("Guess how many votes you got."), signs=guessing.signs),
            Panel(scoring, signs=(("tick", ""),)),
        )

    def prompt(self) -> Showing:
        round = self.scene.round
        body = Prompt(below=self.way.answering(self.cue), timer=self.stage.timer)
        is_led_by_the_wall = "guesses" in self.game.rules.boards(self.game.settings)
        if not is_led_by_the_wall:
            body = replace(body, below="", moves=self.way.moves())
        if round.prompt:
            return Showing("", "", replace(body, text=round.prompt))
        reader = self.game.reader(round)
        name = isolated(reader.name) if reader else _("Somebody")
        if not round.cards:
            title = _("{name}, read out a question", name=name)
            return Showing(title, "", replace(body, text=_("Who at your table fits best?")))
        sides = tuple(("", side) for side in round.cards[0])
        return Showing(_("{name}, pick a side and read it out", name=name), "", replace(body, choices=sides))

    def board(self) -> Showing:
        return boards.stars(self.scene) if self.game.rules.has_stars else super().board()

    def reveal(self) -> list[Screen]:
        return [lambda: self.advised(self._reveal())]

    def _reveal(self) -> Showing:
        if table := self.scene.table:
            outcome = table.outcomes[self.stage.step.round]
            is_of_names = self.game.rules.has_stars or self.scene.hides_points
            return self._names_alone(table, outcome) if is_of_names else self._votes(table, outcome)
        return self.table_cards(self._reveal_card, self._turning)

    def _turning(self, cards: Sequence[Card]) -> Showing:
        """All tables at once, which turn one after another."""
        seconds = min(_LONGEST_REVEAL, _DRUMROLL + _PER_TABLE * len(cards))
        times = turning.one_by_one(len(cards), seconds)
        turned = tuple(replace(card, at=at) for card, at in zip(cards, times, strict=True))
        heading, sentence = self.scene.heading, _("The star of each table")
        build_up = BuildUp(seconds, heading, ((0, _("The most votes go to…")),), "win")
        return Showing(heading, sentence, Cards(turned, "stars"), build_up=build_up)

    def most_votes(self, table: Table, outcome: Outcome) -> tuple[str, tuple[Color, ...]]:
        """Their names and their colors, in seat order."""
        players = table.most_voted(outcome)
        colors = tuple(self.game.color_of(player) or festive(player) for player in players)
        return listing([player.name for player in players]), colors

    def _reveal_card(self, table: Table) -> Card:
        outcome = table.outcomes[self.stage.step.round]
        names = listing([player.name for player in table.most_voted(outcome)], 30)
        right = ngettext(
            "{count} of {players} guessed right",
            "{count} of {players} guessed right",
            outcome.scorers,
            players=len(outcome.present),
        )
        if not outcome.scorers:
            right = _("Nobody guessed right") if outcome.present else ""
        no_name = _("No star") if outcome.present else _("No verdict")
        color = group_color(self.game, table.name or "")
        return Card(Sentence(names or no_name, names), text=right, colors=(color,))

    def _names_alone(self, table: Table, outcome: Outcome) -> Showing:
        """Tell who got the most and who guessed right. Even the highest count could say who got none."""
        game, most = self.game, table.most_voted(outcome)
        right = listing([player.name for player in table.players if outcome.points[player.name]], 150)
        banner = Sentence(
            _("Guessed right: {names}", names=right) if right else _("Nobody saw that coming!"), right
        )
        has_more = game.rules.has_counts
        if not most:
            body = Spotlight(_("No verdict"), self.scene.heading, banner=banner if right else "")
            return Showing("", "", body, has_all_scores=has_more)
        names, colors = self.most_votes(table, outcome)
        colors = (group_color(game, table.name),) if table.name else colors
        caption = sentences.at_table(game, table, _("The most votes go to…"))
        build_up = BuildUp(_DRUMROLL, self.scene.heading, ((0, caption),), "tie" if len(most) > 1 else "win")
        verdict = _("A tie for the most votes") if len(most) > 1 else _("The most votes!")
        body = Spotlight(names, self.scene.heading, verdict, banner)
        return Showing("", "", body, flood=colors, build_up=build_up, has_all_scores=has_more)

    def _votes(self, table: Table, outcome: Outcome) -> Showing:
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
        pages = paging.evenly(cards, min(paging.most_cards(cards), _MOST_QUESTIONS))
        return paging.paged(
            pages, self.stage.page, lambda page: ending.appearing(title, page, lambda c: Cards(c, "awards"))
        )
