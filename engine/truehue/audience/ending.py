"""The ending's screens before the podium: the ties, the awards, and each table's own winners."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from truehue.audience import paging, turning
from truehue.audience.scene import Scene
from truehue.audience.showing import BuildUp, Card, Cards, Drawn, Showing, Spotlight
from truehue.charts.drawn.ties import on_a_wall
from truehue.game.records import Player
from truehue.game.seating import group_color
from truehue.results import drawings, sentences
from truehue.results.awards import MOST_SHOWN_SINGLY, Award, awards, holders
from truehue.results.drawings import Ties
from truehue.results.outcomes import Table
from truehue.results.recap import award_color
from truehue.results.sentences import Sentence
from truehue.rules.palette import FESTIVE
from truehue.text import listing
from truehue.words import _, ngettext

MOST_WITH_AWARDS = 60
_MOST_ON_A_CARD = 6
_MOST_SHARED_CARDS = 9
_MOST_PAGES_OF_TIES = 2  # that Next walks through
_CARDS_SECONDS = 2.5


def appearing(title: str, cards: Sequence[Card], body: Callable[[tuple[Card, ...]], Cards]) -> Showing:
    """A screen of cards that come one after another."""
    times = turning.one_by_one(len(cards), _CARDS_SECONDS)
    timed = tuple(replace(card, at=at) for card, at in zip(cards, times, strict=True))
    return Showing(title, "", body(timed), build_up=BuildUp(_CARDS_SECONDS, title))


def ties(scene: Scene, *, only_names: bool = False) -> Showing:
    found = drawings.ties(scene.scored, only_names=only_names).ties
    title = ngettext("{count} round split the room", "{count} rounds split the room", len(found))
    if len(scene.scored.tables) > 1 or scene.game.rules.has_votes:
        count = sum(outcome.tally.verdict == "tie" for table, outcome in scene.scored.outcomes())
        title = ngettext("{count} tie", "{count} ties", count)
    pages = paging.evenly(found, on_a_wall(Ties(found)))
    is_walked = len(pages) <= _MOST_PAGES_OF_TIES
    return paging.paged(
        pages,
        scene.stage.page,
        lambda page: Showing(title, "", Drawn(Ties(page)), needs_every_page=is_walked),
    )


def awards_of(scene: Scene, table: Table) -> Showing:
    game, given = scene.game, awards(scene.scored)
    players = [player for player in table.players if player.id in given]
    if not players:
        return Showing("", "", Spotlight(sentences.winners(game, table).text))
    if len(players) <= MOST_SHOWN_SINGLY:
        cards = [_own_card(player, given[player.id]) for player in players]
        pages = paging.evenly(cards, paging.most_cards(cards))
    else:
        pages = paging.evenly(_shared_cards(holders(players, given)), _MOST_SHARED_CARDS)
    title = sentences.at_table(game, table, _("Today’s awards"))
    return paging.paged(
        pages, scene.stage.page, lambda page: appearing(title, page, lambda c: Cards(c, "awards"))
    )


def _own_card(player: Player, award: Award) -> Card:
    return Card(player.name, award.title, award.sentence, colors=(award_color(player, award),))


def _shared_cards(winners: Mapping[tuple[str, str], Sequence[Player]]) -> list[Card]:
    """A card for each award, with all who have it."""
    return [
        Card(listing(some, sys.maxsize), title, meaning, colors=(FESTIVE[index % len(FESTIVE)],))
        for index, ((title, meaning), players) in enumerate(winners.items())
        for some in paging.evenly([player.name for player in players], _MOST_ON_A_CARD)
    ]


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
    color = group_color(scene.game, table.name or "")
    if table.cooperative:
        return Card(sentences.winners(scene.game, table), colors=(color,))
    if not table.ranking[0].points:
        return Card(_("Everybody is level"), colors=(color,))
    is_counted = scene.is_kind and table.leaders_give_the_rest_away
    names = sentences.player_count(len(table.winners)) if is_counted else listing(table.winners, 60)
    total = "" if scene.hides_points else sentences.total(table.ranking[0])
    return Card(Sentence(names, names), text=total, colors=(color,))
