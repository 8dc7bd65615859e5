"""What the charts that are not bars show, apart from how they are drawn: columns, the race and the ties."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, cycle

from truehue.game.model import Game
from truehue.game.seating import entrant_label, group_color
from truehue.results import pictures, sentences
from truehue.results.findings.ties import other_winners
from truehue.results.outcomes import Outcome, Scored, Table
from truehue.results.pictures import NEUTRAL
from truehue.results.sentences import Sentence
from truehue.rules.palette import FESTIVE, STANDARD
from truehue.text import isolated, listing
from truehue.words import _, ngettext, number

COLUMNS_FROM = 13  # players
_TABLES_IN_A_ROW = 4
_LINE_COLORS = (*FESTIVE, STANDARD[9], STANDARD[10], STANDARD[11])


@dataclass(frozen=True)
class Mark:
    """A player in a column, with what they gained in the last round. One who is not named has no name."""

    name: str
    gain: int


@dataclass(frozen=True)
class Columns:
    """The players by their total, with the lowest total first. Those who just scored are in `hex`."""

    marks: Mapping[int, tuple[Mark, ...]]
    hex: str
    is_of_points: bool  # or else of right guesses

    def in_words(self, total: int) -> str:
        if self.is_of_points:
            return ngettext("{count} point", "{count} points", total)
        return ngettext("{count} right guess", "{count} right guesses", total)


@dataclass(frozen=True)
class Runner:
    name: str
    hex: str
    totals: tuple[int, ...]  # from 0, before the first round
    leads: bool


@dataclass(frozen=True)
class Race:
    rounds: tuple[int, ...]
    runners: tuple[Runner, ...]  # with the highest total first


@dataclass(frozen=True)
class Share:
    """A color's cards or a player's votes in a tied round."""

    label: str
    count: int
    hex: str
    is_level: bool


@dataclass(frozen=True)
class Tie:
    heading: str
    shares: tuple[Share, ...]
    cost: Sentence


@dataclass(frozen=True)
class Ties:
    ties: tuple[Tie, ...]


Drawing = Columns | Race | Ties


def gains(table: Table) -> dict[str, list[int]]:
    """Each player's or team's points, round by round, with the best first."""
    return {
        standing.name: [outcome.points[standing.name] for outcome in table.outcomes.values()]
        for standing in table.ranking
    }


def columns(
    game: Game,
    table: Table,
    gained: Mapping[str, Sequence[int]],
    named: Collection[str],
    *,
    is_of_points: bool = True,
) -> Columns:
    """A column for each total, from the last round's lowest. Others than the `named` are nameless."""
    lowest, highest = min(sum(own[:-1]) for own in gained.values()), max(map(sum, gained.values()))
    marks: dict[int, list[Mark]] = {total: [] for total in range(lowest, highest + 1)}
    for player in reversed(table.players):
        own = gained[player.name]
        marks[sum(own)].append(Mark(player.name if player.name in named else "", sum(own[-1:])))
    colors = pictures.leading_colors(game, list(table.outcomes.values())[-1].tally)
    by_gain = {total: tuple(sorted(own, key=lambda mark: mark.gain)) for total, own in marks.items()}
    return Columns(by_gain, colors[0].hex if colors and game.rules.plays_colors else NEUTRAL, is_of_points)


def race(game: Game, table: Table) -> Race:
    """Each player's or team's total after each round."""
    names = [group or "" for group in game.groups] if game.has_teams else [p.name for p in table.players]
    colors = dict(zip(names, cycle(_LINE_COLORS)))
    colors |= {player.name: color for player in table.players if (color := game.color_of(player))}
    gained = gains(table)
    runners = (
        Runner(
            entrant_label(game, standing.name),
            colors[standing.name].hex,
            tuple(accumulate(gained[standing.name], initial=0)),
            leads=standing.rank == 1 and standing.points > 0,
        )
        for standing in sorted(table.ranking, key=lambda standing: -standing.points)
    )
    return Race(tuple(table.outcomes), tuple(runners))


def ties(scored: Scored, *, only_names: bool = False) -> Ties:
    """Every tie, first those that changed the winners. `only_names` leaves out the counts and the cost."""
    game, found = scored.game, []
    only_names = only_names or game.rules.has_stars
    if only_names and len(scored.tables) > 1:
        return Ties(tuple(_tied_tables(scored)))
    for table, outcome in scored.outcomes():
        if outcome.tally.verdict == "tie":
            heading = sentences.at_table(game, table, sentences.topic(game, outcome.round, 120))
            cost = Sentence("") if only_names else _cost(scored, table, outcome)
            found.append(Tie(heading, _shares(game, table, outcome, only_names=only_names), cost))
    return Ties(tuple(sorted(found, key=lambda tie: not tie.cost.stress)))


def _tied_tables(scored: Scored) -> Iterator[Tie]:
    """For each question, the names that were level at each table, in that table's color."""
    game = scored.game
    for round in scored.played:
        tied = [table for table in scored.tables if table.outcomes[round.number].tally.verdict == "tie"]
        names = ([player.name for player in table.most_voted(table.outcomes[round.number])] for table in tied)
        shares = [
            Share(listing(own, 20), 1, group_color(game, table.name or "").hex, True)
            for table, own in zip(tied, names, strict=True)
        ]
        for start in range(0, len(shares), _TABLES_IN_A_ROW):
            yield Tie(
                sentences.topic(game, round, 120),
                tuple(shares[start : start + _TABLES_IN_A_ROW]),
                Sentence(""),
            )


def _shares(game: Game, table: Table, outcome: Outcome, *, only_names: bool) -> tuple[Share, ...]:
    tally = outcome.tally
    if game.rules.plays_colors:
        hexes = {color.name: color.hex for color in game.palette}
    else:
        hexes = {player.name: pictures.hex_of(game, player) for player in table.players}
    if only_names:
        return tuple(Share(player.name, 1, hexes[player.name], True) for player in table.most_voted(outcome))
    return tuple(
        Share(f"{isolated(name)} {number(count)}", count, hexes[name], name in tally.leaders)
        for name, count in tally.counts.items()
    )


def _cost(scored: Scored, table: Table, outcome: Outcome) -> Sentence:
    """Say what a tie cost. The names of those whom it cost the win are stressed."""
    if scored.game.has_teams:
        return Sentence(_("A tie does not change the teams’ points."))
    if not table.players:
        return Sentence(_("One more hand would have decided it, and nobody scored."))
    if not (other := other_winners(scored, table, outcome)):
        if table.name:
            return Sentence(_("Either way, this table’s own winners are the same."))
        return Sentence(_("Either way, the winners are the same."))
    leader, winners = other
    names = listing(winners, 12)
    text = ngettext(
        "One more for {leader}, and {names} would have won alone.",
        "One more for {leader}, and {names} would have shared the win.",
        len(winners),
        leader=isolated(leader),
        names=names,
    )
    return Sentence(text, names)
