"""The running scores: a bar for each player or team, stacked from the rounds that they scored in."""

from collections import Counter
from itertools import chain

from truehue.game.model import Game
from truehue.game.seating import entrant_label, group_color, group_label
from truehue.results import sentences
from truehue.results.outcomes import Outcome, Scored, Table, laid
from truehue.results.pictures import Bar, Part, Picture, colored, hex_of, leading_colors
from truehue.rules.colorful import for_the_top_color
from truehue.rules.tally import Standing, share
from truehue.text import listing
from truehue.words import number, percent


def points(game: Game, table: Table) -> Picture:
    """A bar for each player or team, best first. A team's is as long as its share of the possible points."""
    if not game.rules.has_players:
        return room_score(game, table)
    hexes = {player.name: hex_of(game, player) for player in table.players}
    colors = {color.name: color for color in game.palette}

    def part(standing: Standing, outcome: Outcome) -> Part:
        gained = outcome.points[standing.name]
        if standing.possible:
            return colored(colors[matched_by_team(game, outcome, standing.name)], gained / standing.possible)
        if game.rules.has_votes:
            return Part(gained, hexes[standing.name], f"+{gained}")
        return colored(colors[outcome.tally.leaders[0]], gained)

    bars = []
    for standing in table.ranking:
        scored_in = [outcome for outcome in table.outcomes.values() if outcome.points[standing.name]]
        parts = tuple(part(standing, outcome) for outcome in scored_in)
        total = number(standing.points) if standing.possible is None else sentences.total(standing)
        leads = standing.rank == 1 and standing.points > 0
        bars.append(Bar(entrant_label(game, standing.name), parts, total, leads))
    return Picture(tuple(bars))


def room_score(game: Game, table: Table) -> Picture:
    """A bar for each round of a show of hands: the share that was for the top color, in that color."""
    bars = []
    for outcome in table.outcomes.values():
        agreed = share(for_the_top_color(outcome.tally), outcome.tally.total)
        colors = leading_colors(game, outcome.tally)
        names = listing([color.name for color in colors], 30)
        parts = (Part(float(agreed), colors[0].hex, names),) if colors else ()
        note = percent(agreed) if agreed else sentences.brief_verdict(game, outcome, 24).text
        bars.append(Bar(sentences.topic(game, outcome.round), parts, note))
    return Picture(tuple(bars), span=1)


def tables(scored: Scored) -> Picture:
    """A bar for each table, best first. It is as long as the share of its entries that scored."""
    game, by_name, bars = scored.game, {table.name: table for table in scored.tables}, []
    for standing in scored.table_ranking:
        hex, outcomes = group_color(game, standing.name).hex, by_name[standing.name].outcomes.values()
        parts = tuple(Part(each.scorers / (standing.possible or 1), hex) for each in outcomes if each.scorers)
        leads = standing.rank == 1 and standing.points > 0
        note = sentences.total(standing) if standing.points else ""
        bars.append(Bar(group_label(game, standing.name), parts, note, leads))
    return Picture(tuple(bars))


def right_guesses(game: Game, table: Table) -> Picture:
    """A bar for each player's right guesses, in seat order, if they have any."""
    bars = []
    for player in table.players:
        right = sum(outcome.points[player.name] > 0 for outcome in table.outcomes.values())
        bars.append(Bar(player.name, (Part(1, hex_of(game, player), "✓"),) * right, number(right)))
    return Picture(tuple(bar for bar in bars if bar.parts), span=len(table.outcomes))


def matched_by_team(game: Game, outcome: Outcome, team: str) -> str:
    """Return the team's own most-played color, which it scores for whatever won the room."""
    cards = chain.from_iterable(laid(game, outcome.round, game.groups[team]).values())
    return Counter(cards).most_common(1)[0][0]
