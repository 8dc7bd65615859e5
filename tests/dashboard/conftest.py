import pytest

from tests.dashboard.facilitator import Facilitator
from truehue.game.stage import Stage
from truehue.game.steps import Step


@pytest.fixture
def at(tmp_path):
    """A facilitator at one step of a game."""

    def start(game, phase="entry", round=1, **stage):
        return Facilitator(tmp_path, game, Stage(Step(phase, round), **stage))

    return start
