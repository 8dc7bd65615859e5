"""Colorful, as the room sees it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from truehue.audience import colorful_reveal, ending, paging
from truehue.audience.scene import SMALL_ROOM
from truehue.audience.show import Lines, Screen, Show
from truehue.audience.showing import Card, Cards, Panel, Prompt, Showing
from truehue.game.records import Round
from truehue.results import pictures, sentences
from truehue.results.findings import alike
from truehue.results.outcomes import Table
from truehue.rules.colorful import SLOTS, slot
from truehue.rules.palette import standard
from truehue.text import isolated
from truehue.words import _, pgettext

_MOST_COLUMNS = 12
_MOST_PAIRED = 150  # players; past that, too many pairs are level for any to be news
_LONGEST_SLOT = 60  # with a longer one, the card's other slots are left out


class ColorfulShow(Show):
    def how_to_play(self) -> tuple[str, Lines]:
        settings = self.game.settings
        scoring = _("Whoever played the most-chosen color gets 1 point. A tie for it scores nothing.")
        ruling = ""
        if settings.grouping == "teams":
            scoring = _("A team scores for the matching cards inside the team.")
            ruling = _(
                "That is its largest set of one color. Teams rank by their share of the possible points."
            )
        elif settings.double:
            ruling = _("All cards count together. You score if either of yours is the most-chosen color.")
        lines = [
            (
                pgettext("a step of the rules", "Name"),
                _("In turn, one player names a subject that fits the category. No color words!"),
            ),
            (pgettext("a step of the rules", "Choose"), self.way.rule(self.cue)),
            (pgettext("a step of the rules", "Score"), scoring),
            (
                pgettext("a step of the rules", "Win"),
                _("Most points wins. If every round is unanimous, you all win together."),
            ),
        ]
        if all(round.prompt and not round.cards for round in self.game.rounds.values()):
            del lines[0]  # the subjects are ready
        if ruling:
            lines.append((_("Ruling"), ruling))
        if settings.cards_return:
            lines.append((_("House rule"), self.game.way.colors_again()))
        if settings.reveal_each_round:
            lines.append((_("House rule"), _("Each round is revealed straight after it is played.")))
        return _("Pick the color that the group picks."), lines

    def in_three_pictures(self) -> tuple[Panel, ...]:
        orange, yellow, green = (standard()[index] for index in (1, 2, 4))
        picking, scoring = _("Pick the color that most of us will pick."), _("The top color scores.")
        if self.game.has_teams:
            picking, scoring = (
                _("Pick the color that your team will pick."),
                _("Matches within a team score."),
            )
        is_named = any(round.cards or not round.prompt for round in self.game.rounds.values())
        return (
            Panel(
                _("One of us names a subject.") if is_named else _("A subject comes up on the wall."),
                _("A lemon?"),
            ),
            Panel(picking, cards=((green, ""), (yellow, "✓"), (orange, ""))),
            Panel(scoring, cards=((yellow, "+1"), (yellow, "+1"), (green, ""))),
        )

    def place(self) -> str:
        step = self.stage.step
        has_subject = step.phase in ("prompt", "entry", "reveal") and self.scene.round.prompt
        category = self.game.category(self.scene.round) if has_subject else None
        is_short = category and len(category) <= 30 and step.phase != "reveal"
        return f"{super().place()} · {isolated(category or '')}" if is_short else super().place()

    def prompt(self) -> Showing:
        game, round = self.game, self.scene.round
        body = Prompt(
            below=f"{self.way.answering(self.cue)} {self.only_once()}".strip(),
            colors=game.in_play,
            timer=self.stage.timer,
        )
        if round.prompt:
            # For translators: how the question ends that “What color is…” begins.
            mark = _("{subject}?", subject="") if round.prompt[-1] not in "?!.…" else ""
            return Showing("", "", replace(body, text=round.prompt, above=_("What color is…"), mark=mark))
        reader = game.reader(round)
        title = _("{name}, name a subject", name=isolated(reader.name) if reader else _("Somebody"))
        sentence, now = _("It must have no color word in it."), slot(round.number)
        if not round.cards:
            text = _("Draw a category card, and read slot {slot}.", slot=SLOTS[now])
            return Showing(title, sentence, replace(body, choices=(("", text),)))
        slots = tuple(zip(SLOTS, round.cards[0], strict=True))
        if max(map(len, round.cards[0])) > _LONGEST_SLOT:
            return Showing(title, sentence, replace(body, choices=(slots[now],)))
        return Showing(title, sentence, replace(body, choices=slots, chosen=now))

    def reveal(self) -> list[Screen]:
        return [lambda: self.advised(self._reveal())]

    def _reveal(self) -> Showing:
        scene = self.scene
        if scene.table:
            return colorful_reveal.of_a_table(scene, scene.table)
        return self.table_cards(
            partial(colorful_reveal.table_card, scene), partial(colorful_reveal.of_all_tables, scene)
        )

    def outlook(self, table: Table) -> str:
        if table.cooperative:
            return _("Keep it up, and you all win together.")
        if len(table.players) == 2:
            return _("Two players always score the same, so see how often you can match.")
        return super().outlook(table)

    def looking_back(self) -> list[Screen]:
        players = len(self.game.players)
        would_miss_one = self.scene.is_kind and players <= SMALL_ROOM
        pairs = alike.pairs(self.scene.scored) if players <= _MOST_PAIRED and not would_miss_one else None
        return [self._our_colors, *self.ties(), *([partial(self.finding, pairs)] if pairs else [])]

    def _our_colors(self) -> Showing:
        game, scored = self.game, self.scene.scored

        def card(round: Round) -> Card:
            colors = pictures.leading_colors(game, scored.room[round.number]) or (colorful_reveal.NIGHT,)
            return Card(
                sentences.topic(game, round, 50),
                text=sentences.color_of_the_room(scored, round),
                colors=colors,
            )

        def page(rounds: Sequence[Round]) -> Showing:
            cards = [card(round) for round in rounds]
            return ending.appearing(_("How we see the world"), cards, lambda timed: Cards(timed, "columns"))

        return paging.paged(paging.evenly(scored.played, _MOST_COLUMNS), self.stage.page, page)
