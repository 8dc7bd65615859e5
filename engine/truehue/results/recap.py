"""The contents of the recap, for the PDF and the report to draw.

It is kind whatever the game's setting: nobody is last, and of the votes it tells only who got the most.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Literal

from truehue.game.model import Game
from truehue.game.records import Player, Round
from truehue.game.seating import group_color, group_label
from truehue.results import sentences
from truehue.results.awards import MOST_SHOWN_SINGLY, Award, awards, holders
from truehue.results.outcomes import Outcome, Scored, Table
from truehue.results.pictures import leading_colors
from truehue.rules.palette import FESTIVE, STANDARD, Color
from truehue.rules.tally import Standing
from truehue.text import isolated, listing
from truehue.words import _, ngettext, percent, whole_date

Look = Literal["filled", "tinted", "plain"]
TextStyle = Literal["headline", "title", "names", "text"]

_WINNING = STANDARD[2]


@dataclass(frozen=True)
class TileText:
    """One paragraph of a tile: a text, or else a list of names, which can be cut short to fit."""

    style: TextStyle
    text: str = ""
    names: tuple[str, ...] = ()

    def as_text(self, most_characters: int = sys.maxsize) -> str:
        return self.text or listing(self.names, most_characters)


@dataclass(frozen=True)
class RecapTile:
    texts: tuple[TileText, ...]
    colors: tuple[Color, ...] = ()
    stars: tuple[Color, ...] = ()  # strewn along it, to celebrate


@dataclass(frozen=True)
class Section:
    """A heading and its tiles. `more` words how many tiles there was no room for."""

    heading: str
    look: Look
    tiles: tuple[RecapTile, ...]
    more: Callable[[int], str]


@dataclass(frozen=True)
class Recap:
    title: str
    about: str
    rounds: Section
    ties: Section
    winners: Section
    awards: Section


def recap(scored: Scored) -> Recap:
    game = scored.game
    about = [sentences.who_played(game), game.rules.round_count(len(scored.played))]
    about += [whole_date(game.played_on)] if game.played_on else []
    return Recap(
        game.title or game.rules.name,
        " · ".join([game.rules.name, *about] if game.title else about),
        _questions(scored) if game.rules.has_votes else _subjects(scored),
        Section(_("The ties"), "plain", tuple(_ties(scored)), _more_ties),
        _winners(scored),
        Section(_("Today’s awards"), "tinted", tuple(_awards(scored)), _more_awards),
    )


def _tile(*texts: TileText, colors: Sequence[Color] = (), stars: Sequence[Color] = ()) -> RecapTile:
    return RecapTile(tuple(each for each in texts if each.text or each.names), tuple(colors), tuple(stars))


def festive(player: Player) -> Color:
    return FESTIVE[player.seat % len(FESTIVE)]


def award_color(player: Player, award: Award) -> Color:
    return award.color or festive(player)


def _names(players: Sequence[Player]) -> tuple[str, ...]:
    return tuple(player.name for player in players)


def _subjects(scored: Scored) -> Section:
    game, tiles = scored.game, []
    for round in scored.played:
        outcome = Outcome(round, scored.room[round.number], {})
        subject = TileText("title", sentences.heading(game, round))
        verdict = TileText("text", sentences.color_of_the_room(scored, round))
        tiles.append(_tile(subject, verdict, colors=leading_colors(game, outcome.tally)))
    return Section(_("How we see the world"), "filled", tuple(tiles), _more_subjects)


def _questions(scored: Scored) -> Section:
    game, tiles = scored.game, []
    at_tables = len(scored.tables) > 1
    for round, festive in zip(scored.played, cycle(FESTIVE)):
        ids = {
            player.id for table in scored.tables for player in table.most_voted(table.outcomes[round.number])
        }
        most = [player for player in game.players if player.id in ids]
        colors = [festive] if at_tables else [game.color_of(player) or festive for player in most]
        question = TileText("text", _numbered(game, round))
        answer = TileText("names" if at_tables else "title", "" if most else _("No verdict"), _names(most))
        tiles.append(_tile(question, answer, colors=colors))
    heading = _("Who got the most votes at each table") if at_tables else _("Who got the most votes")
    return Section(heading, "tinted", tuple(tiles), _more_questions)


def _numbered(game: Game, round: Round) -> str:
    """Put a question's number before it, since the ties refer to it by that."""
    if round.prompt:
        return _("{number}. {question}", number=round.number, question=round.prompt)
    return sentences.heading(game, round)


def _ties(scored: Scored) -> Iterator[RecapTile]:
    game = scored.game
    for table, outcome in scored.outcomes():
        if outcome.tally.verdict == "tie":
            leaders, round = listing(outcome.tally.leaders), sentences.mention(game, outcome.round)
            sentence = _("{leaders} tied on {round}.", leaders=leaders, round=round)
            yield _tile(TileText("text", sentences.at_table(game, table, sentence)))


def _winners(scored: Scored) -> Section:
    game, table = scored.game, scored.tables[0]
    if len(scored.tables) > 1:
        by_name = {table.name: table for table in scored.tables}
        tiles = tuple(
            _winners_at(game, by_name[standing.name], standing) for standing in scored.table_ranking
        )
        return Section(_("The tables in order, with their own winners"), "tinted", tiles, _more_tables)
    if not game.rules.has_players:
        score = _tile(TileText("headline", sentences.winners(game, table).text), colors=[_WINNING])
        return Section(_("This room’s title"), "tinted", (score,), _more_tables)
    heading = ngettext("The winner", "The winners", len(table.winners))
    if table.cooperative:
        return Section(heading, "tinted", (_won_together(game, table),), _more_tables)
    if game.has_teams:
        heading = ngettext("The winning team", "The winning teams", len(table.winners))
        return Section(heading, "tinted", tuple(_winning_teams(game, table)), _more_teams)
    tile = _tile(_winners_named("headline", game, table), _total(game, table), colors=[_WINNING])
    return Section(heading, "tinted", (tile,), _more_tables)


def _winners_named(style: TextStyle, game: Game, table: Table) -> TileText:
    """With Kind, winners are only counted if their names would tell who has not won."""
    if game.kindness and table.leaders_give_the_rest_away:
        return TileText(style, sentences.player_count(len(table.winners)))
    return TileText(style, names=tuple(table.winners))


def _total(game: Game, table: Table) -> TileText:
    """The winners' points. It is empty where nobody scored, and where they would tell who got no votes."""
    best = table.ranking[0]
    if not best.points or game.hides_points:
        return TileText("text")
    if len(table.winners) == 1:
        return TileText("text", sentences.total(best))
    return TileText("text", ngettext("{count} point each", "{count} points each", best.points))


def _agreed_colors(game: Game, table: Table) -> list[Color]:
    colors = (color for outcome in table.outcomes.values() for color in leading_colors(game, outcome.tally))
    return list(dict.fromkeys(colors))


def _won_together(game: Game, table: Table) -> RecapTile:
    return _tile(
        TileText("headline", _("Everybody wins together!")),
        TileText("title", names=_names(table.players)),
        TileText("text", _("Not one card out of step.")),
        colors=[_WINNING],
        stars=_agreed_colors(game, table),
    )


def _winners_at(game: Game, table: Table, standing: Standing) -> RecapTile:
    name, share = isolated(group_label(game, table.name)), percent(standing.share)
    label = TileText("text", _("{rank}. {table} ({share})", rank=standing.rank, table=name, share=share))
    color = group_color(game, standing.name)
    if not table.has_played:
        return _tile(label, TileText("text", _("No round was finished here")))
    winners = _winners_named("title", game, table)
    if table.cooperative:
        together = TileText("text", _("Everybody wins together!"))
        return _tile(label, winners, together, colors=[color], stars=_agreed_colors(game, table))
    return _tile(label, winners, _total(game, table), colors=[color])


def _winning_teams(game: Game, table: Table) -> Iterator[RecapTile]:
    for standing in table.ranking[: len(table.winners)]:
        yield _tile(
            TileText("headline", group_label(game, standing.name)),
            TileText("title", names=_names(game.groups[standing.name])),
            TileText("text", sentences.total(standing) if standing.points else ""),
            colors=[_WINNING],
        )


def _awards(scored: Scored) -> Iterator[RecapTile]:
    """A tile for each player of a small group, and otherwise one for each award."""
    if not scored.game.rules.has_players:
        return
    game, given = scored.game, awards(scored)
    players = [player for player in game.players if player.id in given]
    if len(players) <= MOST_SHOWN_SINGLY:
        for player in players:
            award = given[player.id]
            title = _("{name}: {award}", name=isolated(player.name), award=award.title)
            color = award_color(player, award)
            yield _tile(TileText("title", title), TileText("text", award.sentence), colors=[color])
        return
    for ((title, meaning), some), color in zip(holders(players, given).items(), cycle(FESTIVE)):
        names = TileText("names", names=_names(some))
        yield _tile(TileText("title", title), TileText("text", meaning), names, colors=[color])


def _more_subjects(count: int) -> str:
    return ngettext("And {count} more subject.", "And {count} more subjects.", count)


def _more_questions(count: int) -> str:
    return ngettext("And {count} more question.", "And {count} more questions.", count)


def _more_ties(count: int) -> str:
    return ngettext("And {count} more tie.", "And {count} more ties.", count)


def _more_tables(count: int) -> str:
    return ngettext("And {count} more table.", "And {count} more tables.", count)


def _more_teams(count: int) -> str:
    return ngettext("And {count} more team.", "And {count} more teams.", count)


def _more_awards(count: int) -> str:
    return ngettext("And {count} more award.", "And {count} more awards.", count)
