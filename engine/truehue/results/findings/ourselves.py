"""True Colors' findings: how well the players guessed, and who got the most votes."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Outcome, Scored, top_ranked
from truehue.results.pictures import Bar, Part, Picture
from truehue.rules.tally import rank
from truehue.rules.true_colors import GUESSES, Guess
from truehue.text import isolated, listing
from truehue.words import _, ngettext, number

# A modest guess got more than it expected, and a hopeful one got less.
Accuracy = Literal["right", "modest", "hopeful"]


def find(scored: Scored) -> Iterator[Finding]:
    guesses = guesses_against_got(scored)
    if guesses:
        yield _guesses(guesses)
    yield from _best_reader(scored)
    yield from _titles(scored)


def guesses_against_got(scored: Scored) -> dict[str, Counter[Accuracy]]:
    """Count each player's right, modest and hopeful guesses."""
    guesses: dict[str, Counter[Accuracy]] = {}
    for table, outcome in scored.outcomes():
        for player in table.players:
            guess, got = outcome.round.entry(player).guess, outcome.got.get(player.name)
            if guess and got:
                guesses.setdefault(player.name, Counter())[_accuracy(guess, got)] += 1
    return guesses


def _accuracy(guess: Guess, got: Guess) -> Accuracy:
    if guess == got:
        return "right"
    got_more = GUESSES.index(got) < GUESSES.index(guess)  # they run from most to none
    return "modest" if got_more else "hopeful"


def _guesses(guesses: dict[str, Counter[Accuracy]]) -> Finding:
    room: Counter[Accuracy] = sum(guesses.values(), Counter())
    sentence = ngettext(
        "We got {right} of {count} guess right, with {modest} too modest and {hopeful} too hopeful.",
        "We got {right} of {count} guesses right, with {modest} too modest and {hopeful} too hopeful.",
        room.total(),
        right=number(room["right"]),
        modest=number(room["modest"]),
        hopeful=number(room["hopeful"]),
    )
    return Finding(
        "ourselves",
        _("How well we know ourselves"),
        sentence,
        Picture(tuple(Bar(name, _accuracy_parts(own)) for name, own in guesses.items())),
        _("A modest guess got more votes than it expected, and a hopeful one got fewer."),
    )


def _accuracy_parts(guesses: Counter[Accuracy]) -> tuple[Part, ...]:
    right, modest, hopeful = guesses["right"], guesses["modest"], guesses["hopeful"]
    parts = (
        Part(right, pictures.INK, _right(right), str(right)),
        Part(modest, pictures.NEUTRAL, ngettext("{count} modest", "{count} modest", modest), str(modest)),
        Part(hopeful, pictures.PALE, ngettext("{count} hopeful", "{count} hopeful", hopeful), str(hopeful)),
    )
    return tuple(part for part in parts if part.value)


def _right(guesses: int) -> str:
    return ngettext("{count} right", "{count} right", guesses)


def _best_reader(scored: Scored) -> Iterator[Finding]:
    right: Counter[str] = Counter()
    for table, outcome in scored.outcomes():
        entries = ((player.name, outcome.round.entry(player)) for player in table.players)
        guessers = (name for name, entry in entries if entry.guess or entry.star is not None)
        right.update({name: int(outcome.points[name] > 0) for name in guessers if name in outcome.present})
    ranking = rank(right)
    best = top_ranked(ranking)
    if len(best) == len(ranking):
        return
    bars = tuple(Bar(row.name, (Part(row.points),), _right(row.points), row.rank == 1) for row in ranking)
    if len(best) == 1:
        sentence = ngettext(
            "{name} read the room best, with {count} right guess.",
            "{name} read the room best, with {count} right guesses.",
            ranking[0].points,
            name=listing(best),
        )
    else:
        sentence = ngettext(
            "{names} read the room best, with {count} right guess each.",
            "{names} read the room best, with {count} right guesses each.",
            ranking[0].points,
            names=listing(best),
        )
    yield Finding("ourselves", _("Who read the room"), sentence, Picture(bars))


def _titles(scored: Scored) -> Iterator[Finding]:
    """Find who has the most titles: questions for which they got the most votes."""
    titles: dict[str, list[Bar]] = {}
    for table, outcome in scored.outcomes():
        for player in table.most_voted(outcome):
            titles.setdefault(player.name, []).append(_title_bar(scored.game, outcome, player))
    if not titles:
        return
    ranking = rank({name: len(won) for name, won in titles.items()})
    best, count = top_ranked(ranking), ranking[0].points
    if len(best) == 1:
        sentence = _("{name} takes home the most titles: {count}.", name=listing(best), count=count)
    else:
        sentence = ngettext(
            "{names} take home {count} title each.",
            "{names} take home {count} titles each.",
            count,
            names=listing(best),
        )
    bars = tuple(bar for row in ranking for bar in titles[row.name])
    yield Finding("ourselves", _("Today’s titles"), sentence, Picture(bars))


def _title_bar(game: Game, outcome: Outcome, player: Player) -> Bar:
    votes, name = outcome.tally.top, isolated(player.name)
    hex = pictures.hex_of(game, player)
    part = (
        Part(votes, hex, ngettext("{count} vote", "{count} votes", votes), str(votes))
        if votes
        else Part(1, hex, "★")
    )
    note = _("{name}, shared", name=name) if outcome.tally.verdict == "tie" else name
    return Bar(sentences.topic(game, outcome.round, 80), (part,), note)
