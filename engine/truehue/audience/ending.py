"""The awards and the podium."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, islice

from truehue.audience import paging, teams, turning
from truehue.audience.scene import Scene
from truehue.audience.showing import BuildUp, Card, Cards, Place, Podium, Showing, Spotlight
from truehue.game.records import Player
from truehue.results import sentences
from truehue.results.awards import MOST_SHOWN_SINGLY, Award, awards_at, holders
from truehue.results.outcomes import Table
from truehue.results.recap import FESTIVE, award_color
from truehue.results.sentences import Sentence
from truehue.rules.palette import STANDARD
from truehue.rules.tally import Standing
from truehue.text import listing
from truehue.words import _

MOST_WITH_AWARDS = 60
_LONG_RANKING = 12
_MOST_ON_A_CARD = 8
_CARDS_SECONDS = 2.5
_FIRST_STEP_AT, _STEP_SECONDS, _DRUMROLL_SECONDS = 0.5, 1.3, 2.0
_GOLD, _SECOND, _THIRD = STANDARD[2], STANDARD[5], STANDARD[7]


def appearing(title: str, cards: Sequence[Card], body: Callable[[tuple[Card, ...]], Cards]) -> Showing:
    """A screen of cards that come one after another."""
    times = turning.one_by_one(len(cards), _CARDS_SECONDS)
    timed = tuple(replace(card, at=at) for card, at in zip(cards, times, strict=True))
    return Showing(title, "", body(timed), build_up=BuildUp(_CARDS_SECONDS, title))


def awards_of(scene: Scene, table: Table) -> Showing:
    game, given = scene.game, awards_at(scene.game, table)
    if len(table.players) <= MOST_SHOWN_SINGLY:
        cards = [_own_card(player, given[player.id]) for player in table.players]
        pages = paging.evenly(cards, paging.most_cards(cards))
    else:
        pages = paging.evenly(_shared_cards(holders(table.players, given)), 12)
    title = sentences.at_table(game, table, _("Today’s awards"))
    return paging.paged(
        pages, scene.stage.page, lambda page: appearing(title, page, lambda c: Cards(c, "awards"))
    )


def _own_card(player: Player, award: Award) -> Card:
    return Card(player.name, award.title, award.sentence, colors=(award_color(player, award),))


def _shared_cards(winners: Mapping[tuple[str, str], Sequence[Player]]) -> list[Card]:
    """A card for each award, with all who have it."""
    most = _MOST_ON_A_CARD if len(winners) > 3 else MOST_WITH_AWARDS
    return [
        Card(listing(some, sys.maxsize), title, meaning, colors=(FESTIVE[index % len(FESTIVE)],))
        for index, ((title, meaning), players) in enumerate(winners.items())
        for some in paging.evenly([player.name for player in players], most)
    ]


def podium(scene: Scene, table: Table, shown: Sequence[Standing]) -> Showing:
    """The podium, built up from third place. `shown` are those whom the wall may name."""
    game, steps = scene.game, _steps(scene, table, shown)
    lower_seconds = (len(steps) - 1) * _STEP_SECONDS
    seconds = round(lower_seconds + _DRUMROLL_SECONDS, 1)
    room = 420 if len(steps) == 1 else 150
    places = []
    for step, (color, equals) in enumerate(zip((_GOLD, _SECOND, _THIRD), steps, strict=False)):
        names = listing([teams.label(game, standing.name) for standing in equals], room)
        if equals[0] not in shown or _would_single_out(scene, table, equals):
            names = sentences.player_count(len(equals))
        at = round(lower_seconds - step * _STEP_SECONDS + _FIRST_STEP_AT, 1) if step else seconds
        place = Place(equals[0].rank, names, sentences.total(equals[0]), color, at=at)
        if teams.has_teams(game):
            members = [player.name for standing in equals for player in game.groups[standing.name]]
            place = replace(place, members=listing(members, room if step == 0 else 70))
        places.append(place)
    can_be_settled = len(table.winners) > 1 and len(table.players) > 2  # two players are always level
    return Showing(
        sentences.at_table(game, table, sentences.winners(game, table).text),
        sentences.how_they_won(game, table),
        Podium(tuple(places)),
        build_up=BuildUp(
            seconds, _("The podium"), ((lower_seconds + 0.2, _("And first place goes to…")),), "fanfare"
        ),
        confetti=game.palette,
        has_all_scores=True,
        offers_one_more=can_be_settled,
        advice=_("Level at the top. One more round?") if can_be_settled else "",
    )


def _steps(scene: Scene, table: Table, shown: Sequence[Standing]) -> list[list[Standing]]:
    """Up to three ranks. In a big room, those whom Kind does not name still have their step."""
    has_unnamed_steps = len(table.ranking) > _LONG_RANKING and not scene.game.hides_votes
    ranked = table.ranking if has_unnamed_steps else shown
    first, *lower = (list(equals) for rank, equals in islice(groupby(ranked, key=lambda each: each.rank), 3))

    def is_an_honor(standing: Standing) -> bool:
        return standing.points > 0 and (standing.rank <= 3 or standing.rank < table.ranking[-1].rank)

    return [first, *(equals for equals in lower if is_an_honor(equals[0]))]


def _would_single_out(scene: Scene, table: Table, named: Sequence[Standing]) -> bool:
    """Whether naming these would say who is missing, since they are nearly all."""
    return scene.is_kind and len(named) >= _LONG_RANKING and 0 < len(table.ranking) - len(named) <= 3


def won_together(scene: Scene, table: Table) -> Showing:
    """The screen for a cooperative win, in the colors that everybody agreed on."""
    game, by_name = scene.game, {color.name: color for color in scene.game.palette}
    agreed = tuple(by_name[name] for outcome in table.outcomes.values() for name in outcome.tally.leaders)
    title = sentences.at_table(game, table, sentences.winners(game, table).text)
    body = Spotlight(title, _("Not one card out of step"), banner=listing(table.winners, 320))
    build_up = BuildUp(_CARDS_SECONDS, _("And the winner is…"), sound="fanfare")
    advice = _("One more round? A single stray card would end the joint win.")
    return Showing(
        "",
        "",
        body,
        advice,
        flood=agreed[:12],
        build_up=build_up,
        confetti=game.palette,
        offers_one_more=True,
    )


def winners_card(scene: Scene, table: Table) -> Card:
    if not table.has_played:
        return Card(sentences.winners(scene.game, table))
    color = FESTIVE[scene.scored.tables.index(table) % len(FESTIVE)]
    if table.cooperative:
        return Card(sentences.winners(scene.game, table), colors=(color,))
    names = listing(table.winners, 60)
    return Card(Sentence(names, names), text=sentences.total(table.ranking[0]), colors=(color,))
