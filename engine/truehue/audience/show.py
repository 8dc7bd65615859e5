"""What both games' shows share. Each game fills in its own screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from truehue.audience import boards, ending, league, naming, paging, podium, scores
from truehue.audience.scene import Scene
from truehue.audience.showing import (
    Card,
    Cards,
    Chart,
    Colors,
    Panel,
    Showing,
    Spotlight,
    Terms,
    Welcome,
    Words,
)
from truehue.game.seating import group_label
from truehue.game.setup import minutes
from truehue.game.steps import Step, colors_to_remove, steps
from truehue.results import league_views, sentences
from truehue.results.findings import find, side_by_side
from truehue.results.findings.finding import Finding
from truehue.results.league import Season
from truehue.results.outcomes import Scored, Table
from truehue.results.pictures import Picture
from truehue.rules.tally import Standing
from truehue.text import isolated
from truehue.words import _, ngettext

Screen = Callable[[], Showing]
Lines = list[tuple[str, str]]

_MOST_CARDS = 12


class Show(ABC):
    def __init__(self, scene: Scene) -> None:
        self.scene, self.game, self.stage = scene, scene.game, scene.stage
        self.way, self.cue = scene.game.way, scene.cue

    def screens(self) -> Sequence[Screen]:
        """What Next walks through at this step."""
        if self.stage.rules:
            return [self.rules]
        match self.stage.step.phase:
            case "welcome":
                return [self.welcome]
            case "seating":
                return [lambda: boards.seating(self.scene, self.way.seating(self.cue))]
            case "removal":
                return [self.removal]
            case "prompt":
                return [self.prompt]
            case "guesses" | "counts" | "entry" | "hands" | "lock_in":
                return [self.board]
            case "reveal":
                return self.reveal()
            case "scores":
                return [self.scores]
            case "results" if self.stage.league and self.scene.season:
                return self.league(self.scene.season)
            case "results":
                return self.side_by_side() if self.stage.comparing else self.results()

    def place(self) -> str:
        """The small line at the top."""
        game, step = self.game, self.stage.step
        if self.stage.comparing or step.phase == "welcome":
            return game.rules.name
        if self.stage.league and self.scene.season:
            return isolated(self.scene.season.title)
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
    def in_three_pictures(self) -> tuple[Panel, ...]: ...

    @abstractmethod
    def prompt(self) -> Showing: ...

    @abstractmethod
    def reveal(self) -> list[Screen]: ...

    @abstractmethod
    def looking_back(self) -> list[Screen]:
        """The ending's screens before the awards."""

    # What they share

    def welcome(self) -> Showing:
        """The first screen, which is fit to stay up while people arrive."""
        game = self.game
        title = _("Hello, {name}", name=isolated(game.title)) if game.title else _("Hello, everybody")
        season = self.scene.season
        at_stake = league_views.at_stake(season, by_hands=not game.rules.has_players) if season else ""
        has_seating = Step("seating") in steps(game)
        sentence = " ".join(
            filter(None, ["" if has_seating else self.way.seating(self.cue), self.only_once()])
        )
        rounds = game.rules.round_count(len(game.rounds))
        length = ngettext(
            "{rounds}, about {count} minute", "{rounds}, about {count} minutes", minutes(game), rounds=rounds
        )
        return Showing(
            title,
            sentence,
            Welcome(self.in_three_pictures()),
            length,
            lead=at_stake,
            flood=(game.rules.color,),
        )

    def only_once(self) -> str:
        """The rule that a color is spent, where it holds."""
        is_spent = self.game.rules.plays_colors and not self.game.settings.cards_return
        return _("You can use each color only once.") if is_spent else ""

    def rules(self) -> Showing:
        sentence, lines = self.how_to_play()
        if self.game.settings.grouping == "tables":
            lines.append((_("House rule"), self.game.rules.how_tables_rank()))
        return Showing(_("How to play {game}", game=self.game.rules.name), sentence, Terms(tuple(lines)))

    def board(self) -> Showing:
        return boards.entry(self.scene, self.way.board(self.cue))

    def removal(self) -> Showing:
        game = self.game
        due = colors_to_remove(game)
        chooser = game.reader(game.rounds[min(game.rounds)])
        name = isolated(chooser.name) if chooser else _("One player")
        return Showing(
            ngettext("{name} removes {count} color", "{name} removes {count} colors", due, name=name),
            self.way.removing(),
            Colors(game.palette, game.removed),
            _("{count} of {due} removed", count=len(game.removed), due=due),
        )

    def advised(self, showing: Showing) -> Showing:
        """Add what to do with the cards to a reveal's last screen."""
        goes_on = self.stage.step.round < max(self.game.rounds) and not self.game.settings.already_played
        return replace(showing, advice=self.way.after_the_reveal(self.cue)) if goes_on else showing

    def table_cards(
        self, card_of: Callable[[Table], Card], show: Callable[[tuple[Card, ...]], Showing]
    ) -> Showing:
        """Every table at once. A click on its card opens it."""
        tables = self.scene.scored.tables

        def page(tables: Sequence[Table]) -> Showing:
            return show(
                tuple(replace(card_of(t), label=group_label(self.game, t.name), table=t.name) for t in tables)
            )

        return paging.paged(paging.evenly(tables, _MOST_CARDS), self.stage.page, page)

    def scores(self) -> Showing:
        left = scores.rounds_left(self.game, self.scene.scored.tables[0])
        to_go = ngettext("{count} round to go.", "{count} rounds to go.", left)
        if table := self.scene.table:
            return self.table_scores(table, to_go)
        return scores.of_the_tables(self.scene, to_go)

    def shown_standings(self, table: Table) -> Sequence[Standing]:
        """Those whom the wall may name. A low rank embarrasses a player, but not a team."""
        hides_ranks = self.scene.is_kind and not self.game.has_teams
        return naming.kindly(table.in_the_room) if hides_ranks else table.ranking

    def outlook(self, table: Table) -> str:
        return scores.who_can_still_win(self.game, table, may_name=not self.scene.is_kind)

    def table_scores(self, table: Table, to_go: str) -> Showing:
        title = sentences.at_table(
            self.game, table, scores.what_changed(self.game, table, is_kind=self.scene.is_kind)
        )
        showing = scores.chart(
            self.scene, table, self.shown_standings(table), title, f"{self.outlook(table)} {to_go}"
        )
        return replace(
            showing, has_all_scores=showing.has_all_scores or self.game.kindness or self.stage.all_scores
        )

    def results(self) -> list[Screen]:
        scored = self.scene.scored
        if not scored.played:
            return [lambda: Showing("", "", Spotlight(_("No round has been played yet")))]
        if self.stage.more:
            return self.more() or [lambda: Showing("", "", Spotlight(_("There is nothing more to tell")))]
        if len(scored.tables) > 1:
            return [*self.looking_back(), self.winners_of_each_table, self.winners]
        has_awards = 0 < len(self.game.players) <= ending.MOST_WITH_AWARDS
        awards = [partial(ending.awards_of, self.scene, scored.tables[0])] if has_awards else []
        return [*self.looking_back(), *awards, self.winners]

    def ties(self) -> list[Screen]:
        """The screen of the ties, if there are any."""
        has_ties = any(outcome.tally.verdict == "tie" for table, outcome in self.scene.scored.outcomes())
        return [partial(ending.ties, self.scene, only_names=self.scene.hides_points)] if has_ties else []

    def league(self, earlier: Season) -> list[Screen]:
        season = league.with_this_game(self.scene, earlier)
        if self.stage.league == "crown":
            return [partial(league.crowning, self.scene, season)]
        standings = [partial(league.standings, earlier, season)] if season.players else []
        poster = [partial(league.poster, season, self.stage.page)] if season.colors else []
        return [*standings, *poster] or self.results()

    def more(self) -> list[Screen]:
        return [partial(self.finding, each) for each in find(self.scene.scored, kindness=self.game.kindness)]

    def side_by_side(self) -> list[Screen]:
        def screen(finding: Finding) -> Showing:
            return replace(self.finding(finding), needs_every_page=True)

        found = side_by_side.find(Scored(self.game, self.scene.compared))
        nothing = Showing("", "", Spotlight(_("No other group has revealed these subjects")))
        return [partial(screen, each) for each in found] or [lambda: nothing]

    def finding(self, finding: Finding) -> Showing:
        return self.chart(finding.title, finding.sentence, finding.picture, finding.detail)

    def chart(self, title: str, sentence: Words, picture: Picture, advice: str = "") -> Showing:
        return paging.charted(Showing(title, sentence, Chart(picture), advice), self.stage.page)

    def winners_of_each_table(self) -> Showing:
        """A card for each table. A click opens its awards."""
        if table := self.scene.table:
            return ending.awards_of(self.scene, table)
        title = sentences.winners_heading(self.scene.scored)
        return self.table_cards(
            partial(ending.winners_card, self.scene), lambda cards: ending.appearing(title, cards, Cards)
        )

    def winners(self) -> Showing:
        scene, table = self.scene, self.scene.scored.tables[0]
        if len(scene.scored.tables) > 1:
            return podium.of_the_tables(scene)
        if not table.has_played:
            return Showing("", "", Spotlight(sentences.winners(self.game, table).text))
        if table.cooperative:
            return ending.won_together(scene, table)
        on_top = podium.of_a_table(scene, table)
        if not self.stage.all_scores:
            return on_top
        everybody = scores.chart(scene, table, table.ranking, str(on_top.title), str(on_top.sentence))
        return replace(everybody, has_all_scores=True)
