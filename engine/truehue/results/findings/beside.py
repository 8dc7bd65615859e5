"""The same subjects, played by another group."""

from collections.abc import Iterator

from truehue.game.model import Game
from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Outcome, Scored
from truehue.results.pictures import Bar, Picture
from truehue.text import counted, ended, isolated, listing, shortened


def subjects(game: Game) -> dict[str, int]:
    """The subjects that a group has played, without regard to case, and the round of each."""
    rounds = game.rounds.values() if game.kind == "colorful" else ()
    return {round.prompt.casefold(): round.number for round in rounds if round.prompt and game.entered(round)}


def find(scored: Scored) -> Iterator[Finding]:
    if scored.beside is None:
        return
    groups = (scored, Scored(scored.beside))
    names = [isolated(shortened(group.game.title, 24)) for group in groups]
    if names[0] == names[1]:
        names = ["", ""]
    names = [names[0] or "This group", names[1] or "the other group"]
    ours, theirs = (subjects(group.game) for group in groups)
    bars: list[Bar] = []
    differences = []
    for key in (key for key in ours if key in theirs):
        numbers = (ours[key], theirs[key])
        outcomes = [Outcome(g.game.rounds[n], g.room[n], {}) for g, n in zip(groups, numbers, strict=True)]
        if not all(outcome.tally.counts for outcome in outcomes):
            continue
        subject = sentences.topic(scored.game, outcomes[0].round)
        pair = tuple(
            Bar(
                f"{subject} · {name}",
                pictures.strip(g.game, o.tally),
                sentences.brief_verdict(g.game, o, 24).text,
            )
            for g, name, o in zip(groups, names, outcomes, strict=True)
        )
        bars += pair
        said = [sorted(outcome.tally.leaders) for outcome in outcomes]
        if all(said) and str(said[0]).casefold() != str(said[1]).casefold():
            one, other = (listing(colors, 30) for colors in said)
            mention = sentences.mention(scored.game, outcomes[0].round)
            sentence = ended(f"{names[0]} says {mention} is {one}; {names[1]} says {other}")
            differences.append(Finding("beside", subject, sentence, Picture(pair, span=1)))
    if bars:
        shared = counted(len(bars) // 2, "subject")
        sentence = f"{names[0]} and {names[1]} favor different colors for {len(differences)} of {shared}."
        yield Finding("beside", "Side by side", sentence, Picture(tuple(bars), span=1))
        yield from differences
