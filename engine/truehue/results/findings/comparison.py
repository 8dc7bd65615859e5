"""The same subjects, played by another group."""

from collections.abc import Iterator
from dataclasses import dataclass

from truehue.game.model import Game
from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Outcome, Scored
from truehue.results.pictures import Bar, Picture
from truehue.text import isolated, listing, shortened
from truehue.words import _, ngettext


@dataclass(frozen=True)
class _Answer:
    """What one group made of one subject."""

    group: str
    game: Game
    outcome: Outcome

    @property
    def colors(self) -> list[str]:
        return sorted(self.outcome.tally.leaders)

    def bar(self, subject: str) -> Bar:
        verdict = sentences.brief_verdict(self.game, self.outcome, 24)
        return Bar(f"{subject} · {self.group}", pictures.strip(self.game, self.outcome.tally), verdict.text)


def subjects(game: Game) -> dict[str, int]:
    """The subjects that a group has played, without regard to case, and the round of each."""
    rounds = game.rounds.values() if game.rules.can_be_compared else ()
    return {round.prompt.casefold(): round.number for round in rounds if round.prompt and game.entered(round)}


def find(scored: Scored) -> Iterator[Finding]:
    if scored.compared_game is None:
        return
    our_name, their_name = _group_names(scored.game, scored.compared_game)
    our_answers = _answers(scored, our_name)
    their_answers = _answers(Scored(scored.compared_game), their_name)
    shared = [
        (our_answers[subject], their_answers[subject]) for subject in our_answers if subject in their_answers
    ]
    if not shared:
        return
    differences = [_difference(ours, theirs) for ours, theirs in shared if _disagree(ours, theirs)]
    sentence = ngettext(
        "{group} and {other_group} favor different colors for {different} of {count} subject.",
        "{group} and {other_group} favor different colors for {different} of {count} subjects.",
        len(shared),
        group=our_name,
        other_group=their_name,
        different=len(differences),
    )
    bars = tuple(bar for ours, theirs in shared for bar in _bars(ours, theirs))
    yield Finding("beside", _("Side by side"), sentence, Picture(bars, span=1))
    yield from differences


def _group_names(game: Game, compared_game: Game) -> tuple[str, str]:
    """Their titles, as far as those tell them apart."""
    ours, theirs = (isolated(shortened(each.title, 24)) for each in (game, compared_game))
    if ours == theirs:
        ours = theirs = ""
    return ours or _("This group"), theirs or _("the other group")


def _answers(scored: Scored, group: str) -> dict[str, _Answer]:
    """By subject, for those to which somebody laid a card."""
    game = scored.game
    return {
        subject: _Answer(group, game, Outcome(game.rounds[number], scored.room[number], points={}))
        for subject, number in subjects(game).items()
        if scored.room[number].counts
    }


def _bars(ours: _Answer, theirs: _Answer) -> tuple[Bar, Bar]:
    subject = sentences.topic(ours.game, ours.outcome.round)
    return ours.bar(subject), theirs.bar(subject)


def _disagree(ours: _Answer, theirs: _Answer) -> bool:
    """Both favor a color, and not the same. Two palettes may spell one color differently."""
    our_colors, their_colors = ({color.casefold() for color in each.colors} for each in (ours, theirs))
    return bool(our_colors and their_colors) and our_colors != their_colors


def _difference(ours: _Answer, theirs: _Answer) -> Finding:
    game, round = ours.game, ours.outcome.round
    sentence = _(
        "{group} says {subject} is {colors}; {other_group} says {other_colors}.",
        group=ours.group,
        subject=sentences.mention(game, round),
        colors=listing(ours.colors, 30),
        other_group=theirs.group,
        other_colors=listing(theirs.colors, 30),
    )
    return Finding("beside", sentences.topic(game, round), sentence, Picture(_bars(ours, theirs), span=1))
