"""Verdicts, leads and wins in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from truehue.game.model import Game, Round
from truehue.game.seating import entrant_label, group_label
from truehue.results.outcomes import Outcome, Scored, Table, first
from truehue.rules.tally import Standing
from truehue.rules.true_colors import tied_get
from truehue.text import counted, ended, isolated, listing, quoted, shortened


@dataclass(frozen=True)
class Sentence:
    """`stress` is the part of the text that a screen sets in bold."""

    text: str
    stress: str = ""

    def __str__(self) -> str:
        return self.text


def size(game: Game) -> str:
    rounds = counted(len(game.rounds), game.words.round, game.words.rounds)
    return f"{counted(len(game.players), 'player')}, {rounds}"


def heading(game: Game, round: Round) -> str:
    return round.prompt or game.category(round) or f"{game.words.round.title()} {round.number}"


def topic(game: Game, round: Round, most: int = 40) -> str:
    """A round, as a label."""
    return isolated(shortened(heading(game, round), most))


def mention(game: Game, round: Round) -> str:
    """A round inside a sentence, where a whole question would not fit."""
    if game.kind == "colorful" and (subject := round.prompt or game.category(round)):
        return quoted(shortened(subject, 40))
    return f"{game.words.round} {round.number}"


def at_table(game: Game, table: Table, text: str) -> str:
    return f"{isolated(group_label(game, table.name))}: {text}" if table.name else text


def verdict(game: Game, outcome: Outcome) -> Sentence:
    leaders = listing(outcome.tally.leaders, 60)
    text = (
        _colorful(game, outcome, leaders) if game.kind == "colorful" else _true_colors(game, outcome, leaders)
    )
    return Sentence(text, leaders)


def _colorful(game: Game, outcome: Outcome, leaders: str) -> str:
    tally, teams = outcome.tally, outcome.possible is not None
    cards = sum(tally.counts.values())
    match tally.verdict:
        case "unanimous":
            return f"Everybody played {leaders}!" if teams else f"Everybody played {leaders}: a point each!"
        case "majority" if teams:
            return (
                f"{leaders} leads the room with {tally.top} of {cards} cards. Teams score their own matches."
            )
        case "majority":
            return f"{leaders} wins with {tally.top} of {cards} cards: a point each."
        case "tie" if teams:
            return f"{leaders} tie with {tally.top} cards each. Teams score their own matches."
        case "tie":
            return f"{leaders} tie with {tally.top} cards each, so nobody scores."
    return "No color was played twice, so nobody scores." if cards else "Nobody played this round."


def _true_colors(game: Game, outcome: Outcome, leaders: str) -> str:
    tally = outcome.tally
    if tally.verdict == "majority":
        return f"{leaders} got the most votes: {tally.top} of {sum(tally.counts.values())}."
    if tally.verdict == "tie":
        who = "both" if len(tally.leaders) == 2 else "all"
        got = tied_get(game.settings.ties)
        return f"{leaders} tie with {counted(tally.top, 'vote')}. In this game, {who} got “{got}”."
    return "No votes were counted." if outcome.got else "Fewer than three played, so nobody scores."


def brief_verdict(game: Game, outcome: Outcome, most: int = 50) -> Sentence:
    """A verdict for when many stand side by side."""
    tally = outcome.tally
    leaders = listing(tally.leaders, most)
    match tally.verdict:
        case "unanimous":
            return Sentence(f"{leaders}, everybody", leaders)
        case "majority":
            return Sentence(f"{leaders}, {tally.top} of {sum(tally.counts.values())}", leaders)
        case "tie":
            return Sentence(f"{leaders} tie", leaders)
    return Sentence("No match" if game.kind == "colorful" and tally.counts else "No verdict")


def total(standing: Standing) -> str:
    if standing.possible is None:
        return counted(standing.points, "point")
    return f"{standing.points} of {standing.possible} ({float(standing.share):.0%})"


def _entrants(game: Game, names: Sequence[str], most: int) -> str:
    teams = game.settings.grouping == "teams"
    shown = [entrant_label(game, name) for name in names]
    whole = listing(shown, 10**6)
    return (
        whole if len(whole) <= most or len(names) == 1 else counted(len(names), "team" if teams else "player")
    )


def lead(game: Game, table: Table, most: int = 45) -> Sentence:
    """Who is ahead so far."""
    leaders = first(table.ranking)
    if table.cooperative:
        return Sentence("Everybody has agreed so far")
    if len(leaders) == len(table.ranking):
        return Sentence("Everybody is level")
    names = _entrants(game, leaders, most)
    return Sentence(f"{names} leads" if len(leaders) == 1 else f"{names} share the lead", names)


def winners(game: Game, table: Table, most: int = 60) -> Sentence:
    if not table.outcomes:
        return Sentence("No round has been played yet")
    if all(each.round.entry(player).away for each in table.outcomes.values() for player in table.players):
        return Sentence("No round was finished here")
    if table.cooperative:
        return Sentence("Everybody wins together")
    names = _entrants(game, table.winners, most)
    return Sentence(f"{names} wins" if len(table.winners) == 1 else f"{names} share the win", names)


def would_have_won(had: str, names: Sequence[str]) -> str:
    if len(names) == 1:
        return f"{had}, {listing(names)} would have won alone."
    return ended(f"{had}, the win would have been shared by {listing(names, 45)}")


def winners_of_all(scored: Scored) -> str:
    return "; ".join(
        at_table(scored.game, table, winners(scored.game, table).text) for table in scored.tables
    )


def how_they_won(game: Game, table: Table) -> str:
    rounds = counted(len(table.outcomes), game.words.round, game.words.rounds)
    if table.cooperative:
        return f"Every {game.words.round} was unanimous, so there are no points and no ranking."
    best = table.ranking[0]
    if best.possible is not None:
        return f"Teams rank by their share of the possible points. The best is {float(best.share):.0%}."
    if game.kind == "colorful" and len(table.players) == 2:
        matched = sum(outcome.tally.verdict == "unanimous" for outcome in table.outcomes.values())
        return f"You matched in {matched} of {rounds}. Match in all of them to win together!"
    return f"{total(best)}{' each' if len(table.winners) > 1 else ''} from {rounds}."
