"""What one card, or one setting, would have changed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from truehue.game.model import Game
from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Outcome, Scored, Table, laid
from truehue.results.pictures import Bar, Part, Picture
from truehue.rules import true_colors
from truehue.text import counted, ended, isolated


def find(scored: Scored, kindness: bool) -> Iterator[Finding]:
    yield from _turned(scored, kindness)
    if scored.game.kind == "colorful":
        for table in scored.tables:
            yield from _stray_card(scored.game, table, kindness)
    else:
        yield from _other_ties(scored, kindness)


def runner_up(game: Game, table: Table, outcome: Outcome) -> str | None:
    """Who or what would have won the round, had one of the leader's cards gone there instead."""
    tally = outcome.tally
    close = [name for name, count in tally.counts.items() if count == tally.top - 1]
    if tally.verdict != "majority" or game.kind == "true-colors":
        return close[0] if tally.verdict == "majority" and close else None
    # With Double Colors, somebody must have held the leader without the other color.
    cards = laid(game, outcome.round, table.players).values()
    return next((c for c in close if any(tally.leaders[0] in own and c not in own for own in cards)), None)


def _turned(scored: Scored, kindness: bool) -> Iterator[Finding]:
    game, card = scored.game, "card" if scored.game.kind == "colorful" else "vote"
    turns = [
        (t, outcome, other) for t, outcome in scored.outcomes() if (other := runner_up(game, t, outcome))
    ]
    if len(turns) == 1:
        ((table, outcome, other),) = turns
        leader, subject = isolated(outcome.tally.leaders[0]), sentences.mention(game, outcome.round)
        turn = ended(f"One {card} would have turned {subject} from {leader} to {isolated(other)}")
        picture = pictures.counts(game, table, outcome, kindness=kindness)
        yield Finding("close calls", f"Decided by one {card}", sentences.at_table(game, table, turn), picture)
    elif turns:
        bars = tuple(
            Bar(
                sentences.at_table(game, table, sentences.topic(game, outcome.round, 60)),
                pictures.strip(game, outcome.tally, table.players, kindness=kindness),
                f"{isolated(outcome.tally.leaders[0])} → {isolated(other)}",
            )
            for table, outcome, other in turns
        )
        sentence = f"One {card} would have turned each of these {len(turns)} verdicts."
        yield Finding("close calls", f"Decided by one {card}", sentence, Picture(bars, span=1))


def _stray_card(game: Game, table: Table, kindness: bool) -> Iterator[Finding]:
    played = [outcome for outcome in table.outcomes.values() if outcome.tally.counts]
    spoiled = [outcome for outcome in played if outcome.tally.verdict != "unanimous"]
    if len(spoiled) != 1 or len(played) < 2:
        return
    (outcome,) = spoiled
    cards = {name: tuple(sorted(own)) for name, own in laid(game, outcome.round, table.players).items()}
    usual = Counter(cards.values()).most_common(1)[0][0]
    strays = [name for name, own in cards.items() if own != usual]
    if len(strays) != 1:
        return
    extra, missing = Counter(cards[strays[0]]) - Counter(usual), Counter(usual) - Counter(cards[strays[0]])
    if extra.total() != 1 or missing.total() != 1:
        return
    who = "one more player" if kindness else isolated(strays[0])
    subject, color = sentences.mention(game, outcome.round), isolated(next(iter(missing)))
    yield Finding(
        "close calls",
        sentences.at_table(game, table, "One card from winning together"),
        f"Had {who} played {color} for {subject}, everybody would have won together.",
        pictures.majority(game, outcome.tally),
    )


def _other_ties(scored: Scored, kindness: bool) -> Iterator[Finding]:
    game = scored.game
    ties: true_colors.Ties = "nobody" if game.settings.ties == "shared" else "shared"
    rescored = Scored(replace(game, settings=replace(game.settings, ties=ties)))
    for table, other in zip(scored.tables, rescored.tables, strict=True):
        before = {standing.name: standing for standing in table.ranking}
        shown = pictures.leaders_only(other.ranking) if kindness else other.ranking
        if all(standing == before[standing.name] for standing in shown) and other.winners == table.winners:
            continue
        hexes = {player.name: pictures.hex_of(game, player) for player in table.players}
        bars = []
        for row in shown:
            change = row.points - before[row.name].points
            note = counted(row.points, "point") + (f" ({change:+})" if change else "")
            bars.append(Bar(row.name, (Part(row.points, hexes[row.name]),), note, row.rank == 1))
        had = f"Had a tie counted as “{true_colors.tied_get(ties)}”"
        sentence = sentences.would_have_won(had, other.winners)
        if other.winners == table.winners:
            sentence = f"{had}, the points would differ, but not the winners."
        title = sentences.at_table(game, table, "Under the other tie setting")
        yield Finding("close calls", title, sentence, Picture(tuple(bars)))
