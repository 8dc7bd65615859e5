"""One judge for each game: how its rounds are scored, and how its verdicts are told."""

from collections.abc import Mapping

from truehue.game.model import Game, Kind
from truehue.results.judges.colorful import ColorfulJudge
from truehue.results.judges.judge import Judge
from truehue.results.judges.true_colors import TrueColorsJudge

_JUDGES: Mapping[Kind, Judge] = {"colorful": ColorfulJudge(), "true-colors": TrueColorsJudge()}


def judge_of(game: Game) -> Judge:
    return _JUDGES[game.kind]
