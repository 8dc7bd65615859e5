"""What both games' shows share. Each game fills in its own screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from truehue.audience import boards, paging
from truehue.audience.scene import Scene
from truehue.audience.showing import (
    Chart,
    Colors,
    Place,
    Podium,
    Showing,
    Spotlight,
    TableCard,
    Tables,
    Terms,
    Words,
)
from truehue.game.seating import entrant_label, group_label
from truehue.game.steps import colors_to_remove
from truehue.results import pictures, running, sentences
from truehue.results.findings import find
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Outcome, Table
from truehue.results.pictures import Part, Picture
from truehue.rules.palette import STANDARD
from truehue.rules.tally import Standing
from truehue.text import isolated, listing
from truehue.words import _, ngettext

Screen = Callable[[], Showing]
Lines = list[tuple[str, str]]

_MOST_CARDS = 12
_PODIUM_COLORS = (STANDARD[2], STANDARD[5], STANDARD[7])


class Show(ABC):
    def __init__(self, scene: Scene) -> None:
        self.scene, self.game, self.stage = scene, scene.game, scene.stage

    def screens(self) -> Sequence[Screen]:
        """What Next walks through at this step."""
        if self.stage.rules:
            return [self.rules]
        match self.stage.step.phase:
            case "seating":
                return [lambda: boards.seating(self.scene, self.seating_advice())]
            case "removal":
                return [self.removal]
            case "prompt":
                return [self.prompt]
            case "guesses" | "counts" | "entry":
                return [lambda: boards.entry(self.scene, self.board_advice())]
            case "reveal":
                return [self.reveal]
            case "scores":
                return [self.scores]
            case "results":
                return self.results()

    def place(self) -> str:
        """The small line at the top."""
        game, step = self.game, self.stage.step
        if not step.round:
            return " · ".join(filter(None, [isolated(game.title), game.rules.name]))
        if step.phase == "scores":
            return _("After {number} of {last}", number=step.round, last=max(game.rounds))
        return _("{number} of {last}", number=step.round, last=max(game.rounds))

    # What each game has of its own

    @abstractmethod
    def how_to_play(self) -> tuple[str, Lines]:
        """The game in a sentence, and its rules."""

    @abstractmethod
    def seating_advice(self) -> str: ...

    @abstractmethod
    def prompt(self) -> Showing: ...

    @abstractmethod
    def board_advice(self) -> str: ...

    @abstractmethod
    def reveal_table(self, table: Table, outcome: Outcome) -> Showing: ...

    @abstractmethod
    def reveal_all_tables(self) -> Showing: ...

    @abstractmethod
    def reveal_advice(self) -> str: ...

    @abstractmethod
    def rounds_to_go(self, count: int) -> str: ...

    @abstractmethod
    def looking_back(self) -> list[Screen]:
        """The ending's screens before the winners."""

    # What they share

    def rules(self) -> Showing:
        sentence, lines = self.how_to_play()
        if self.game.settings.grouping == "tables":
            lines.append((_("House rule"), _("Each table is a game of its own, with its own winner.")))
        return Showing(_("How to play {game}", game=self.game.rules.name), sentence, Terms(tuple(lines)))

    def removal(self) -> Showing:
        game = self.game
        due = colors_to_remove(game)
        chooser = game.reader(game.rounds[min(game.rounds)])
        name = isolated(chooser.name) if chooser else _("One player")
        return Showing(
            ngettext("{name} removes {count} color", "{name} removes {count} colors", due, name=name),
            _("Everybody takes the same colors out of their hand."),
            Colors(game.palette, game.removed),
            _("{count} of {due} removed", count=len(game.removed), due=due),
        )

    def reveal(self) -> Showing:
        table, number = self.scene.table, self.scene.round.number
        showing = self.reveal_table(table, table.outcomes[number]) if table else self.reveal_all_tables()
        goes_on = number < max(self.game.rounds) and not self.game.settings.already_played
        return replace(showing, motion="reveal", advice=self.reveal_advice() if goes_on else "")

    def table_cards(
        self,
        title: Words,
        sentence: Words,
        card_of: Callable[[Table], tuple[Words, tuple[Part, ...]]],
        picture: Picture | None = None,
    ) -> Showing:
        def page(tables: Sequence[Table]) -> Showing:
            cards = (TableCard(t.name or "", group_label(self.game, t.name), *card_of(t)) for t in tables)
            return Showing(title, sentence, Tables(tuple(cards), picture))

        return paging.paged(paging.evenly(self.scene.scored.tables, _MOST_CARDS), self.stage.page, page)

    def scores(self) -> Showing:
        to_go = self.rounds_to_go(sum(number > self.stage.step.round for number in self.game.rounds))
        if table := self.scene.table:
            return replace(self.table_scores(table, to_go), motion="scores")
        return self.table_cards(_("The scores, table by table"), to_go, lambda t: (self.brief_scores(t), ()))

    def shown_standings(self, table: Table) -> Sequence[Standing]:
        return pictures.leaders_only(table.ranking) if self.scene.is_kind else table.ranking

    def table_scores(self, table: Table, sentence: str) -> Showing:
        game = self.game
        title = sentences.at_table(game, table, sentences.lead(game, table).text)
        picture = running.points(game, replace(table, ranking=tuple(self.shown_standings(table))))
        showing = Showing(title, sentence, Chart(picture), has_all_scores=game.kindness)
        return paging.charted(showing, self.stage.page)

    def brief_scores(self, table: Table) -> Words:
        lead = sentences.lead(self.game, table, 30)
        if table.cooperative:
            return lead
        return replace(lead, text=_("{lead}: {total}", lead=lead, total=sentences.total(table.ranking[0])))

    def results(self) -> list[Screen]:
        if not self.scene.scored.played:
            return [lambda: Showing("", "", Spotlight(_("No round has been played yet")))]
        if self.stage.more:
            return self.more() or [lambda: Showing("", "", Spotlight(_("There is nothing more to tell")))]
        return [*self.looking_back(), self.winners]

    def more(self) -> list[Screen]:
        """A comparison was asked for, so it comes first."""
        found = find(self.scene.scored, kindness=self.game.kindness)
        return [
            partial(self.finding, each) for each in sorted(found, key=lambda each: each.topic != "beside")
        ]

    def finding(self, finding: Finding) -> Showing:
        return self.chart(finding.title, finding.sentence, finding.picture, finding.detail)

    def chart(self, title: str, sentence: Words, picture: Picture, advice: str = "") -> Showing:
        return paging.charted(Showing(title, sentence, Chart(picture), advice), self.stage.page)

    def winners(self) -> Showing:
        game, table = self.game, self.scene.table
        if table is None:
            title = _("Every table has its winners")
            showing = self.table_cards(title, "", lambda each: (sentences.winners(game, each, 50), ()))
            return replace(showing, motion="ending")
        title = sentences.at_table(game, table, sentences.winners(game, table).text)
        sentence = sentences.how_they_won(game, table)
        if table.cooperative:
            return Showing(title, sentence, Spotlight(listing(table.winners, 300)), motion="ending")
        if self.stage.all_scores:
            return replace(self.chart(title, sentence, running.points(game, table)), has_all_scores=True)
        return Showing(title, sentence, self.podium(table), motion="ending", has_all_scores=True)

    def podium(self, table: Table) -> Podium:
        ranks = groupby(self.shown_standings(table), key=lambda standing: standing.rank)
        places = []
        for color, (rank, group) in zip(_PODIUM_COLORS, islice(ranks, 3), strict=False):
            equals = list(group)
            names = listing([entrant_label(self.game, standing.name) for standing in equals], 130)
            places.append(Place(rank, names, sentences.total(equals[0]), color))
        return Podium(tuple(places))
