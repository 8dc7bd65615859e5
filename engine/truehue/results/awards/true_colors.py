"""The awards of True Colors.

Awards go on the wall, so they rest only on what Kind lets a room know. Only `_questions` reads the votes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.results.awards.award import Award, Candidate, Weight, longest_run
from truehue.results.outcomes import Table
from truehue.text import quoted
from truehue.words import _, ngettext


@dataclass(frozen=True)
class _Question:
    """How one question went for one player. `is_shared` is whether several got the most."""

    number: int
    text: str | None
    is_present: bool
    is_right: bool
    got_most: bool
    is_shared: bool


def candidates(game: Game, table: Table) -> dict[int, list[Candidate]]:
    """Return the awards that each player qualifies for, by id: for the most votes, or else for guesses."""

    def candidates_of(player: Player) -> list[Candidate]:
        questions = _questions(table, player)
        found = list(_questions_won(questions)) or list(_right_guesses(questions))
        found += _talent_scout(questions)
        return [
            replace(candidate, award=replace(candidate.award, color=game.color_of(player)))
            for candidate in found
        ]

    return {player.id: candidates_of(player) for player in table.players}


def _questions(table: Table, player: Player) -> list[_Question]:
    """Return how each round went for the player, leaving out those with too few present to vote."""
    return [
        _Question(
            number,
            outcome.round.prompt,
            is_present=player.name in outcome.present,
            is_right=outcome.points[player.name] > 0,
            got_most=player.name in outcome.tally.leaders,
            is_shared=len(outcome.tally.leaders) > 1,
        )
        for number, outcome in table.outcomes.items()
        if outcome.present
    ]


def _questions_won(questions: Sequence[_Question]) -> Iterator[Candidate]:
    won = [question for question in questions if question.got_most]
    alone = [question for question in won if not question.is_shared]
    if won and not alone:
        award = Award(_("Shared spotlight"), _("Shared the most votes for a question"), _most_votes(won[0]))
        yield Candidate(award, Weight.GOOD)
    if alone and len(won) >= 2:
        award = Award(_("Center stage"), _("Got the most votes more than once"), _most_votes(alone[-1]))
        yield Candidate(award, Weight.STRIKING, len(won))
    if expected := [question for question in alone if question.is_right]:
        award = Award(_("Called it"), _("Got the most votes, and saw it coming"), _most_votes(expected[0]))
        yield Candidate(award, Weight.STRIKING)
    if unexpected := [question for question in alone if not question.is_right]:
        meaning = _("Got the most votes, and was modest about it")
        yield Candidate(Award(_("Surprise star"), meaning, _most_votes(unexpected[0])), Weight.GOOD)


def _most_votes(question: _Question) -> str:
    if question.text and question.is_shared:
        return _("Shared the most votes for {question}", question=quoted(question.text))
    if question.text:
        return _("Got the most votes for {question}", question=quoted(question.text))
    if question.is_shared:
        return _("Shared the most votes for question {number}", number=question.number)
    return _("Got the most votes for question {number}", number=question.number)


def _right_guesses(questions: Sequence[_Question]) -> Iterator[Candidate]:
    right = [question for question in questions if question.is_right]
    if not right:
        return
    played = sum(question.is_present for question in questions)
    if len(right) >= 2 and 2 * len(right) >= played:
        sentence = ngettext(
            "Guessed right {count} time out of {played}",
            "Guessed right {count} times out of {played}",
            len(right),
            played=played,
        )
        award = Award(_("Room reader"), _("Knew how the votes would fall"), sentence)
        yield Candidate(award, Weight.STRIKING, len(right))
    if (run := longest_run(question.is_right for question in questions)) >= 2:
        sentence = ngettext(
            "Guessed right {count} time in a row", "Guessed right {count} times in a row", run
        )
        yield Candidate(
            Award(_("Hot streak"), _("Guessed right round after round"), sentence), Weight.STRIKING, run
        )
    if len(questions) >= 2 and questions[-1].is_right:
        sentence = _("Guessed right on their very last question")
        yield Candidate(
            Award(_("Strong finish"), _("Ended the game with a right guess"), sentence), Weight.GOOD
        )
    sentence = _("Guessed just right on question {number}", number=right[0].number)
    yield Candidate(Award(_("Spot on"), _("Made a guess that came true"), sentence), Weight.SMALL)


def _talent_scout(questions: Sequence[_Question]) -> Iterator[Candidate]:
    if votes := 2 * sum(question.is_present for question in questions):
        sentence = ngettext(
            "Spotted the others’ talents with {count} secret vote",
            "Spotted the others’ talents with {count} secret votes",
            votes,
        )
        yield Candidate(
            Award(_("Talent scout"), _("Saw what the others are good at"), sentence), Weight.SMALL
        )
