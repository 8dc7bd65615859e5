"""Findings on what one card, or one setting, would have changed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import mode

from truehue.game.model import Game
from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.judges import judge_of
from truehue.results.outcomes import Outcome, Scored, Table, laid
from truehue.results.pictures import Bar, Part, Picture
from truehue.rules.true_colors import Ties, tied_get
from truehue.text import isolated, listing
from truehue.words import _


def runner_up(game: Game, table: Table, outcome: Outcome) -> str | None:
    """Return the color or player that would have won the round with one of the leader's cards or votes."""
    tally = outcome.tally
    if tally.verdict != "majority":
        return None
    for rival, count in tally.counts.items():
        if count == tally.top - 1 and judge_of(game).could_overtake(game, outcome, table.players, rival):
            return rival
    return None


def decided_by_one(scored: Scored) -> Iterator[Finding]:
    """Find the rounds that one card or vote decided."""
    game, judge = scored.game, judge_of(scored.game)
    close = [
        (table, outcome, rival)
        for table, outcome in scored.outcomes()
        if (rival := runner_up(game, table, outcome))
    ]
    if len(close) == 1:
        table, outcome, rival = close[0]
        round = sentences.mention(game, outcome.round)
        sentence = judge.close_call(round, isolated(outcome.tally.leaders[0]), isolated(rival))
        picture = pictures.counts(game, table, outcome)
        yield Finding(
            "close calls", judge.close_call_title(), sentences.at_table(game, table, sentence), picture
        )
    elif close:
        bars = tuple(
            Bar(
                sentences.at_table(game, table, sentences.topic(game, outcome.round, 60)),
                pictures.strip(game, outcome.tally, table.players),
                f"{isolated(outcome.tally.leaders[0])} → {isolated(rival)}",
            )
            for table, outcome, rival in close
        )
        yield Finding(
            "close calls", judge.close_call_title(), judge.close_calls(len(close)), Picture(bars, span=1)
        )


def stray_cards(scored: Scored, kindness: bool) -> Iterator[Finding]:
    """Find the tables that one card kept from winning together."""
    game = scored.game
    for table in scored.tables:
        played = [outcome for outcome in table.outcomes.values() if outcome.tally.counts]
        spoiled = [outcome for outcome in played if outcome.tally.verdict != "unanimous"]
        if len(spoiled) != 1 or len(played) < 2:
            continue
        outcome = spoiled[0]
        if not (stray := _stray_card(game, table, outcome)):
            continue
        name, color = stray
        values = {"color": isolated(color), "round": sentences.mention(game, outcome.round)}
        if kindness:
            sentence = _(
                "Had one more player played {color} for {round}, everybody would have won together.", **values
            )
        else:
            sentence = _(
                "Had {name} played {color} for {round}, everybody would have won together.",
                name=isolated(name),
                **values,
            )
        title = sentences.at_table(game, table, _("One card from winning together"))
        yield Finding("close calls", title, sentence, pictures.majority(game, outcome.tally))


def _stray_card(game: Game, table: Table, outcome: Outcome) -> tuple[str, str] | None:
    """If just one card kept a round from being unanimous, return its player and the color that was needed."""
    cards = {name: tuple(sorted(own)) for name, own in laid(game, outcome.round, table.players).items()}
    usual = mode(cards.values())
    strays = [name for name, own in cards.items() if own != usual]
    if len(strays) != 1:
        return None
    name = strays[0]
    extra = Counter(cards[name]) - Counter(usual)
    missing = Counter(usual) - Counter(cards[name])
    if extra.total() != 1 or missing.total() != 1:
        return None
    return name, next(iter(missing))


def other_tie_setting(scored: Scored) -> Iterator[Finding]:
    """Find the tables whose standings would be different under True Colors' other tie setting."""
    game = scored.game
    ties: Ties = "nobody" if game.settings.ties == "shared" else "shared"
    rescored = Scored(replace(game, settings=replace(game.settings, ties=ties)))
    for table, other in zip(scored.tables, rescored.tables, strict=True):
        before = {standing.name: standing for standing in table.ranking}
        if all(standing == before[standing.name] for standing in other.ranking):
            continue
        hexes = {player.name: pictures.hex_of(game, player) for player in table.players}
        bars = []
        for row in other.ranking:
            change = row.points - before[row.name].points
            note = sentences.total(row) + (f" ({change:+})" if change else "")
            bars.append(Bar(row.name, (Part(row.points, hexes[row.name]),), note, row.rank == 1))
        title = sentences.at_table(game, table, _("Under the other tie setting"))
        yield Finding(
            "close calls",
            title,
            _other_setting_sentence(ties, table.winners, other.winners),
            Picture(tuple(bars)),
        )


def _other_setting_sentence(ties: Ties, winners: list[str], other_winners: list[str]) -> str:
    # In quotation marks, the word is the one on the guess card, and no part of the sentence's grammar.
    got = _("most") if tied_get(ties) == "most" else _("some")
    if other_winners == winners:
        return _("Had a tie counted as “{got}”, the points would differ, but not the winners.", got=got)
    names = listing(other_winners, 45)
    if len(other_winners) == 1:
        return _("Had a tie counted as “{got}”, {names} would have won alone.", got=got, names=names)
    return _("Had a tie counted as “{got}”, the win would have been shared by {names}.", got=got, names=names)
