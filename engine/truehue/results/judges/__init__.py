"""One judge for each game: how its rounds are scored, and how its verdicts are told."""

from collections.abc import Mapping

from truehue.game.model import Game
from truehue.game.records import Variant
from truehue.results.judges.colorful import ColorfulJudge
from truehue.results.judges.hands import HandsJudge
from truehue.results.judges.judge import Judge
from truehue.results.judges.stars import StarsJudge
from truehue.results.judges.true_colors import TrueColorsJudge

_JUDGES: Mapping[Variant, Judge] = {
    "colorful": ColorfulJudge(),
    "hands-up": HandsJudge(),
    "true-colors": TrueColorsJudge(),
    "stars": StarsJudge(),
}


def judge_of(game: Game) -> Judge:
    return _JUDGES[game.variant]
