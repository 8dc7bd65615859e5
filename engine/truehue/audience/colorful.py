"""Colorful, as the room sees it."""

from dataclasses import replace

from truehue.audience import boards, paging
from truehue.audience.scene import is_secret
from truehue.audience.show import Lines, Screen, Show
from truehue.audience.showing import Chart, Prompt, Showing, Tile, Words
from truehue.game.model import Player
from truehue.game.steps import is_laid_ahead
from truehue.results import pictures, sentences
from truehue.results.outcomes import Outcome, Table
from truehue.results.pictures import Part
from truehue.results.sentences import Sentence
from truehue.rules.colorful import SLOTS, slot
from truehue.text import isolated
from truehue.words import _, ngettext

_MOST_TILES = 60
_LONGEST_SLOT = 60  # with a longer one, the card's other slots are left out


class ColorfulShow(Show):
    def how_to_play(self) -> tuple[str, Lines]:
        settings = self.game.settings
        laying = (
            _("Everybody lays two cards face down. A color is played only once.")
            if self.game.settings.double
            else _("Everybody lays one card face down. A color is played only once.")
        )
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
            (_("Name"), _("In turn, one player names a subject that fits the category. No color words!")),
            (_("Lay"), laying),
            (_("Score"), scoring),
            (_("Win"), _("Most points wins. If every category is unanimous, you all win together.")),
        ]
        if ruling:
            lines.append((_("Ruling"), ruling))
        if settings.cards_return:
            lines.append((_("House rule"), _("Cards return to the hand, so a color may be played again.")))
        if settings.reveal_each_round:
            lines.append((_("House rule"), _("Each category is revealed straight after it is played.")))
        return _("Pick the color that the group picks."), lines

    def seating_advice(self) -> str:
        if self.game.settings.grouping == "tables":
            return _("Find your table, and take a hand of color cards.")
        if self.game.settings.grouping == "teams":
            return _("Find your team, and take a hand of color cards.")
        if len(self.game.players) > boards.SMALL_ROOM:
            return _("Take a hand of color cards.")
        return _("Sit clockwise in this order, and take a hand of color cards.")

    def place(self) -> str:
        step = self.stage.step
        has_subject = step.phase in ("prompt", "entry", "reveal") and self.scene.round.prompt
        category = self.game.category(self.scene.round) if has_subject else None
        is_short = category and len(category) <= 30
        return f"{super().place()} · {isolated(category or '')}" if is_short else super().place()

    def prompt(self) -> Showing:
        game, round = self.game, self.scene.round
        colors = tuple(color for index, color in enumerate(game.palette) if index not in game.removed)
        body = Prompt(below=self._laying(), colors=colors, timer=self.stage.timer)
        if round.prompt:
            return Showing("", "", replace(body, text=round.prompt, above=_("What color is…")))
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

    def _laying(self) -> str:
        game, round = self.game, self.scene.round
        if is_laid_ahead(game, round) and round.number > min(game.rounds):
            return (
                _("Pick two that most of the others will pick. Lay them face down, right of the last.")
                if self.game.settings.double
                else _("Pick what most of the others will pick. Lay it face down, right of the last.")
            )
        return (
            _("Pick two that most of the others will pick. Lay them face down.")
            if self.game.settings.double
            else _("Pick what most of the others will pick. Lay it face down.")
        )

    def board_advice(self) -> str:
        if is_secret(self.game, self.stage, self.stage.step.round):
            return (
                _("Hand these cards in face down.")
                if self.game.settings.double
                else _("Hand this card in face down.")
            )
        return (
            _("Turn these cards face up, and call out in seat order.")
            if self.game.settings.double
            else _("Turn this card face up, and call out in seat order.")
        )

    def reveal_advice(self) -> str:
        if self.game.settings.cards_return:
            return (
                _("Take these cards back into your hand.")
                if self.game.settings.double
                else _("Take this card back into your hand.")
            )
        return _("Put these cards aside.") if self.game.settings.double else _("Put this card aside.")

    def reveal_table(self, table: Table, outcome: Outcome) -> Showing:
        game, in_teams = self.game, outcome.possible is not None
        verdict = sentences.verdict(game, outcome)
        picture = paging.on_one_page(pictures.majority(game, outcome.tally))
        sentence = replace(verdict, text=sentences.at_table(game, table, verdict.text))
        showing = Showing(self.scene.heading, sentence, Chart(picture))
        if len(table.players) > _MOST_TILES:
            return showing

        def tile_of(player: Player) -> Tile:
            tile = boards.face_up(game, player.id, player.name, outcome.round.entry(player))
            return replace(tile, badge="+1") if not in_teams and outcome.points[player.name] else tile

        board, page = boards.of_players(
            game,
            game.groups if in_teams else {None: table.players},
            tile_of,
            space=paging.BESIDE_A_CHART,
            status_of=lambda team: f"+{outcome.points[team]}",
            page=self.stage.page,
        )
        return replace(showing, body=Chart(picture, board), page=page, pages=len(board.page_starts))

    def reveal_all_tables(self) -> Showing:
        game, round = self.game, self.scene.round

        def card_of(table: Table) -> tuple[Words, tuple[Part, ...]]:
            outcome = table.outcomes[round.number]
            return sentences.brief_verdict(game, outcome, 30), pictures.strip(game, outcome.tally)

        room = self.scene.scored.room[round.number]
        whole = sentences.brief_verdict(game, Outcome(round, room, {}))
        text = _("Each table scores on its own. The whole room: {verdict}.", verdict=whole)
        picture = paging.on_one_page(pictures.majority(game, room))
        return self.table_cards(self.scene.heading, Sentence(text, whole.stress), card_of, picture)

    def rounds_to_go(self, count: int) -> str:
        return ngettext("{count} category to go.", "{count} categories to go.", count)

    def table_scores(self, table: Table, sentence: str) -> Showing:
        if table.cooperative:
            sentence = _("Keep it up, and you all win together. {to_go}", to_go=sentence)
        elif len(table.players) == 2:
            sentence = _(
                "Two players always score the same, so see how often you can match. {to_go}", to_go=sentence
            )
        return super().table_scores(table, sentence)

    def looking_back(self) -> list[Screen]:
        ties = pictures.every_tie(self.scene.scored)
        return [self._every_round, self._ties] if ties.bars else [self._every_round]

    def _every_round(self) -> Showing:
        picture = pictures.every_round(self.scene.scored, None)
        return self.chart(self.game.rules.every_round_title(), _("How the room’s cards fell."), picture)

    def _ties(self) -> Showing:
        picture = pictures.every_tie(self.scene.scored)
        title = ngettext(
            "{count} category ended in a tie", "{count} categories ended in a tie", len(picture.bars)
        )
        sentence = _("A tied majority scores nothing.")
        if self.game.settings.grouping == "teams":
            sentence = _("The room was split. Teams score their own matches all the same.")
        return self.chart(title, sentence, picture)
