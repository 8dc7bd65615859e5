"""What can be said of each player of True Colors.

Awards go on the wall, so they rest only on what Kind lets a room know. `_turns` is all that reads the votes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.results.awards.award import Award, Fact, Weight, good_company, longest_run
from truehue.results.outcomes import Table
from truehue.text import quoted
from truehue.words import _, ngettext


@dataclass(frozen=True)
class _Turn:
    """How one question went for one player. `is_shared` is whether several got the most."""

    number: int
    question: str | None
    is_present: bool
    is_right: bool
    got_most: bool
    is_shared: bool


def facts(game: Game, table: Table) -> dict[int, list[Fact]]:
    def facts_of(player: Player) -> list[Fact]:
        turns = _turns(table, player)
        found = list(_questions_won(turns)) or list(_right_guesses(turns)) or [_took_part(turns)]
        return [replace(fact, award=replace(fact.award, color=game.color_of(player))) for fact in found]

    return {player.id: facts_of(player) for player in table.players}


def _turns(table: Table, player: Player) -> list[_Turn]:
    """One for each round in which enough of the table were there to vote."""
    return [
        _Turn(
            number,
            outcome.round.prompt,
            is_present=player.name in outcome.got,
            is_right=outcome.points[player.name] > 0,
            got_most=player.name in outcome.tally.leaders,
            is_shared=len(outcome.tally.leaders) > 1,
        )
        for number, outcome in table.outcomes.items()
        if outcome.got
    ]


def _questions_won(turns: Sequence[_Turn]) -> Iterator[Fact]:
    won = [turn for turn in turns if turn.got_most]
    alone = [turn for turn in won if not turn.is_shared]
    if won and not alone:
        award = Award(_("Shared spotlight"), _("Shared the most votes for a question"), _most_votes(won[0]))
        yield Fact(award, Weight.GOOD)
    if alone and len(won) >= 2:
        award = Award(_("Center stage"), _("Got the most votes more than once"), _most_votes(alone[-1]))
        yield Fact(award, Weight.STRIKING, len(won))
    if expected := [turn for turn in alone if turn.is_right]:
        award = Award(_("Called it"), _("Got the most votes, and saw it coming"), _most_votes(expected[0]))
        yield Fact(award, Weight.STRIKING)
    if unexpected := [turn for turn in alone if not turn.is_right]:
        meaning = _("Got the most votes, out of the blue")
        yield Fact(Award(_("Surprise star"), meaning, _most_votes(unexpected[0])), Weight.GOOD)


def _most_votes(turn: _Turn) -> str:
    if turn.question and turn.is_shared:
        return _("Shared the most votes for {question}", question=quoted(turn.question))
    if turn.question:
        return _("Got the most votes for {question}", question=quoted(turn.question))
    if turn.is_shared:
        return _("Shared the most votes for question {number}", number=turn.number)
    return _("Got the most votes for question {number}", number=turn.number)


def _right_guesses(turns: Sequence[_Turn]) -> Iterator[Fact]:
    right = [turn for turn in turns if turn.is_right]
    if not right:
        return
    played = sum(turn.is_present for turn in turns)
    if len(right) >= 2 and 2 * len(right) >= played:
        sentence = ngettext(
            "Guessed right {count} time out of {played}",
            "Guessed right {count} times out of {played}",
            len(right),
            played=played,
        )
        award = Award(_("Room reader"), _("Knew how the votes would fall"), sentence)
        yield Fact(award, Weight.STRIKING, len(right))
    if (run := longest_run(turn.is_right for turn in turns)) >= 2:
        sentence = ngettext(
            "Guessed right {count} time in a row", "Guessed right {count} times in a row", run
        )
        yield Fact(
            Award(_("Hot streak"), _("Guessed right round after round"), sentence), Weight.STRIKING, run
        )
    if len(turns) >= 2 and turns[-1].is_right:
        sentence = _("Guessed right on their very last question")
        yield Fact(Award(_("Strong finish"), _("Ended the game with a right guess"), sentence), Weight.GOOD)
    sentence = _("Guessed just right on question {number}", number=right[0].number)
    yield Fact(Award(_("Spot on"), _("Made a guess that came true"), sentence), Weight.SMALL)


def _took_part(turns: Sequence[_Turn]) -> Fact:
    votes = 2 * sum(turn.is_present for turn in turns)
    sentence = ngettext(
        "Helped pick today’s stars with {count} secret vote",
        "Helped pick today’s stars with {count} secret votes",
        votes,
    )
    return good_company(sentence if votes else None, None)
