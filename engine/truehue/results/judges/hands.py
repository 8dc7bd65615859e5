"""Scoring a show of hands, and wording its verdicts. Players keep their own scores, so it has no points."""

from collections.abc import Sequence

from truehue.game.model import Game
from truehue.game.records import Player, Round
from truehue.results.judges.colorful import ColorfulJudge
from truehue.results.judges.judge import Outcome
from truehue.rules import colorful
from truehue.words import _, ngettext, number


class HandsJudge(ColorfulJudge):
    def outcome(self, game: Game, round: Round, players: Sequence[Player]) -> Outcome:
        hands = {game.palette[color].name: count for color, count in round.hands.items()}
        return Outcome(round, colorful.judge_hands(hands), points={})

    def could_overtake(self, game: Game, outcome: Outcome, players: Sequence[Player], rival: str) -> bool:
        return True

    def verdict(self, game: Game, outcome: Outcome, leaders: str) -> str:
        tally = outcome.tally
        match tally.verdict:
            case "unanimous":
                return _("Every hand went up for {color}!", color=leaders)
            case "majority":
                return ngettext(
                    "{color} wins with {top} of {count} hand.",
                    "{color} wins with {top} of {count} hands.",
                    tally.total,
                    color=leaders,
                    top=number(tally.top),
                )
            case "tie":
                return ngettext(
                    "{colors} tie with {count} hand each, so nobody scores.",
                    "{colors} tie with {count} hands each, so nobody scores.",
                    tally.top,
                    colors=leaders,
                )
            case "no_match":
                return _("No color was chosen twice, so nobody scores.")

    def tie_detail(self, game: Game, outcome: Outcome, players: Sequence[Player]) -> str:
        return ""

    def close_call_title(self) -> str:
        return _("Decided by one hand")

    def close_call(self, round: str, leader: str, rival: str) -> str:
        return _(
            "One hand would have turned {round} from {leader} to {rival}.",
            round=round,
            leader=leader,
            rival=rival,
        )

    def close_calls(self, count: int) -> str:
        return ngettext(
            "One hand would have turned {count} verdict.",
            "One hand would have turned each of these {count} verdicts.",
            count,
        )
