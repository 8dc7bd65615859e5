"""Scoring True Colors, and wording its verdicts."""

from collections.abc import Iterator, Sequence

from truehue.game.checks import count_fault, votes
from truehue.game.model import Game
from truehue.game.records import Player, Round
from truehue.results.judges.judge import Judge, Outcome
from truehue.rules import true_colors
from truehue.rules.tally import Tally
from truehue.text import listing
from truehue.words import _, ngettext, number


class TrueColorsJudge(Judge):
    play_columns: tuple[str, ...] = ("guess", "votes", "got")

    def outcome(self, game: Game, round: Round, players: Sequence[Player]) -> Outcome:
        counts = votes(round, players)
        got = true_colors.outcomes(counts, game.settings.ties)
        points = {
            player.name: true_colors.points(round.entry(player).guess, got.get(player.name))
            for player in players
        }
        return Outcome(round, true_colors.judge(counts), points, got=got, present=tuple(got))

    def play(self, game: Game, outcome: Outcome, player: Player) -> tuple[object, ...]:
        entry = outcome.round.entry(player)
        return entry.guess, entry.votes, outcome.got.get(player.name)

    def broken_rules(self, game: Game) -> Iterator[tuple[int, str]]:
        for round in game.played:
            for table in game.tables.values():
                if fault := count_fault(game, round, table):
                    yield round.number, fault

    def sides(self, game: Game, outcome: Outcome, players: Sequence[Player]) -> dict[str, list[str]]:
        return {leader: [leader] for leader in outcome.tally.leaders}

    def gains_had_won(
        self, game: Game, outcome: Outcome, players: Sequence[Player], leader: str
    ) -> dict[str, int]:
        gains = {}
        for player in players:
            if player.name in outcome.tally.leaders:
                guess = outcome.round.entry(player).guess
                points = true_colors.points(guess, "most" if player.name == leader else "some")
                gains[player.name] = points - outcome.points[player.name]
        return gains

    def verdict(self, game: Game, outcome: Outcome, leaders: str) -> str:
        tally = outcome.tally
        if tally.verdict == "majority":
            return _(
                "{name} got the most votes: {top} of {total}.",
                name=leaders,
                top=number(tally.top),
                total=number(tally.total),
            )
        if tally.verdict == "tie":
            tie = ngettext(
                "{names} tie with {count} vote.", "{names} tie with {count} votes.", tally.top, names=leaders
            )
            return f"{tie} {_what_the_tied_got(game.settings.ties, len(tally.leaders))}"
        if outcome.got:
            return _("No votes were counted.")
        return _("Fewer than three played, so nobody scores.")

    def brief_no_match(self, tally: Tally) -> str:
        return _("No verdict")

    def tie_detail(self, game: Game, outcome: Outcome, players: Sequence[Player]) -> str:
        return self.verdict(game, outcome, listing(outcome.tally.leaders, 60))

    def mention(self, game: Game, round: Round) -> str:
        """Name a round by its number, since a whole question would not fit."""
        return _("question {number}", number=round.number)

    def winning_score(self, points: str, outcomes: Sequence[Outcome], players: int, winners: int) -> str:
        if winners > 1:
            return ngettext(
                "{points} each from {count} question.",
                "{points} each from {count} questions.",
                len(outcomes),
                points=points,
            )
        return ngettext(
            "{points} from {count} question.",
            "{points} from {count} questions.",
            len(outcomes),
            points=points,
        )

    def close_call_title(self) -> str:
        return _("Decided by one vote")

    def close_call(self, round: str, leader: str, rival: str) -> str:
        return _(
            "One vote would have turned {round} from {leader} to {rival}.",
            round=round,
            leader=leader,
            rival=rival,
        )

    def close_calls(self, count: int) -> str:
        return ngettext(
            "One vote would have turned {count} verdict.",
            "One vote would have turned each of these {count} verdicts.",
            count,
        )


def _what_the_tied_got(ties: true_colors.Ties, tied: int) -> str:
    if true_colors.tied_get(ties) == "most":
        return _("In this game, both got “most”.") if tied == 2 else _("In this game, all got “most”.")
    return _("In this game, both got “some”.") if tied == 2 else _("In this game, all got “some”.")
