"""The awards and the podium."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby, islice

from truehue.audience import paging, teams, turning
from truehue.audience.scene import Scene
from truehue.audience.showing import BuildUp, Card, Cards, Place, Podium, Showing, Spotlight
from truehue.game.model import Player
from truehue.results import sentences
from truehue.results.awards import Award, awards
from truehue.results.outcomes import Table
from truehue.results.recap import FESTIVE
from truehue.results.sentences import Sentence
from truehue.rules.palette import STANDARD, Color
from truehue.rules.tally import Standing
from truehue.text import listing
from truehue.words import _

MOST_WITH_AWARDS = 60
_MOST_WITH_A_CARD_EACH = 12
_MOST_ON_A_CARD = 8
_CARDS_SECONDS = 2.5
_STEP_SECONDS = 1.3
_GOLD, _SECOND, _THIRD = STANDARD[2], STANDARD[5], STANDARD[7]


def appearing(title: str, cards: Sequence[Card], body: Callable[[tuple[Card, ...]], Cards]) -> Showing:
    """Cards that come one after another."""
    times = turning.one_by_one(len(cards), _CARDS_SECONDS)
    timed = tuple(replace(card, at=at) for card, at in zip(cards, times, strict=True))
    return Showing(title, "", body(timed), build_up=BuildUp(_CARDS_SECONDS, title))


def awards_of(scene: Scene, table: Table) -> Showing:
    game, given = scene.game, awards(scene.scored)
    won = [(player, given[player.id]) for player in table.players]
    if len(won) <= _MOST_WITH_A_CARD_EACH:
        cards = [
            Card(p.name, award.title, award.sentence, colors=_color(scene, p, award)) for p, award in won
        ]
    else:
        cards = _shared(won)
    pages = paging.evenly(cards, paging.most_cards(cards) if len(won) <= _MOST_WITH_A_CARD_EACH else 12)
    title = sentences.at_table(game, table, _("Today’s awards"))
    return paging.paged(
        pages, scene.stage.page, lambda page: appearing(title, page, lambda c: Cards(c, "awards"))
    )


def _color(scene: Scene, player: Player, award: Award) -> tuple[Color, ...]:
    return (scene.game.color_of(player) or award.color or FESTIVE[player.seat % len(FESTIVE)],)


def _shared(won: Sequence[tuple[Player, Award]]) -> list[Card]:
    """A card for each award, with all who have it."""
    winners: dict[tuple[str, str], list[str]] = {}
    for player, award in won:
        winners.setdefault((award.title, award.meaning), []).append(player.name)
    most = _MOST_ON_A_CARD if len(winners) > 3 else MOST_WITH_AWARDS
    return [
        Card(listing(some, sys.maxsize), title, meaning, colors=(FESTIVE[index % len(FESTIVE)],))
        for index, ((title, meaning), names) in enumerate(winners.items())
        for some in paging.evenly(names, most)
    ]


def podium(scene: Scene, table: Table, shown: Sequence[Standing]) -> Showing:
    """Third place first."""
    game = scene.game
    ranks = [list(equals) for rank, equals in islice(groupby(shown, key=lambda each: each.rank), 3)]
    room = 420 if len(ranks) == 1 else 150
    places = []
    for step, (color, equals) in enumerate(zip((_GOLD, _SECOND, _THIRD), ranks, strict=False)):
        names = listing([teams.label(game, standing.name) for standing in equals], room)
        at = (len(ranks) - step) * _STEP_SECONDS - (0.7 if step else -0.7)
        place = Place(equals[0].rank, names, sentences.total(equals[0]), color, at=round(at, 1))
        if teams.has_teams(game):
            members = [player.name for standing in equals for player in game.groups[standing.name]]
            place = replace(place, members=listing(members, room if step == 0 else 70))
        places.append(place)
    return Showing(
        sentences.at_table(game, table, sentences.winners(game, table).text),
        sentences.how_they_won(game, table),
        Podium(tuple(places)),
        build_up=_to_first_place(places[0].at or 0),
        confetti=game.palette,
        has_all_scores=True,
        offers_one_more=len(table.winners) > 1,
        advice=_("Level at the top. One more round?") if len(table.winners) > 1 else "",
    )


def _to_first_place(seconds: float) -> BuildUp:
    drumroll = (round(max(0.3, seconds - _STEP_SECONDS - 0.5), 1), _("And first place goes to…"))
    return BuildUp(seconds, _("The podium"), (drumroll,), "fanfare")


def won_together(scene: Scene, table: Table) -> Showing:
    """In the colors that everybody agreed on."""
    game, by_name = scene.game, {color.name: color for color in scene.game.palette}
    agreed = tuple(by_name[name] for outcome in table.outcomes.values() for name in outcome.tally.leaders)
    title = sentences.at_table(game, table, sentences.winners(game, table).text)
    body = Spotlight(title, _("Not one card out of step"), banner=listing(table.winners, 320))
    build_up = _to_first_place(2 * _STEP_SECONDS)
    advice = _("Can you do it once more?")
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
    if not any(outcome.tally.counts for outcome in table.outcomes.values()):
        return Card(sentences.winners(scene.game, table))
    color = FESTIVE[scene.scored.tables.index(table) % len(FESTIVE)]
    if table.cooperative:
        return Card(sentences.winners(scene.game, table), colors=(color,))
    names = listing(table.winners, 60)
    return Card(Sentence(names, names), text=sentences.total(table.ranking[0]), colors=(color,))
