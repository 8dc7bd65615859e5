"""The game, cut down to what an audience may know. A screen cannot leak what it was never given."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from truehue.audience import scores
from truehue.audience.colorful import ColorfulShow
from truehue.audience.hands import HandsShow
from truehue.audience.kind_true_colors import KindTrueColorsShow
from truehue.audience.scene import Glimpse, Scene
from truehue.audience.show import Show
from truehue.audience.showing import Board, Showing
from truehue.audience.true_colors import TrueColorsShow
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.game.records import Variant
from truehue.game.seating import group_label
from truehue.game.stage import Stage, counted
from truehue.game.steps import Step
from truehue.game.steps import boards as boards_of
from truehue.results.league import Season
from truehue.text import isolated
from truehue.words import _


@dataclass(frozen=True)
class OtherGames:
    """What a screen may know of other games, as far as they were revealed."""

    compared: tuple[Game, ...] = ()  # other groups'
    season: Season | None = None  # this group's


NO_OTHERS = OtherGames()
_SHOWS: Mapping[Variant, type[Show]] = {
    "colorful": ColorfulShow,
    "hands-up": HandsShow,
    "true-colors": TrueColorsShow,
    "stars": TrueColorsShow,
}


def for_the_room(
    game: Game,
    stage: Stage,
    others: OtherGames = NO_OTHERS,
    glimpse: Glimpse | None = None,
    called: int | None = None,
) -> Showing:
    """All that the wall may know. With a `glimpse`, the wall is the facilitator's only window."""
    return _showing(replace(_scene(game, stage, others), glimpse=glimpse, called=called))


def for_the_desk(
    game: Game, stage: Stage, others: OtherGames, glimpse: Glimpse, called: int | None = None
) -> Showing:
    """The same screen with nothing hidden, for a window that the room cannot see."""
    # At the results Kind changes the screens, which must keep in step with the wall's.
    stage = stage if stage.step.phase == "results" else replace(stage, all_scores=True)
    return _showing(replace(_scene(game, stage, others), glimpse=glimpse, is_desk=True, called=called))


def screens(game: Game, stage: Stage, others: OtherGames = NO_OTHERS) -> int:
    """How many screens Next walks through at this step."""
    return len(_show(_scene(game, stage, others)).screens())


def _scene(game: Game, stage: Stage, others: OtherGames) -> Scene:
    return Scene(
        _shown(game, stage), stage, others.compared, with_whole_names=game.players, season=others.season
    )


def is_left_out(game: Game, stage: Stage, step: Step) -> bool:
    """Whether Next and Back pass over a step, since it has nothing to say."""
    if step.phase != "scores" or step.round not in stage.revealed:
        return False
    return not scores.have_news(Scene(counted(game, stage), stage.at(step)).scored)


def _shown(game: Game, stage: Stage) -> Game:
    """The game with the wall's short names. Only a board shows a draft."""
    return for_the_wall(game if stage.step.phase in boards_of(game) else counted(game, stage))


def _show(scene: Scene) -> Show:
    if scene.hides_points:
        return KindTrueColorsShow(scene)
    return _SHOWS[scene.game.variant](scene)


def _showing(scene: Scene) -> Showing:
    show = _show(scene)
    screens = show.screens()
    screen = min(scene.stage.screen, len(screens) - 1)
    showing = screens[screen]()
    table = group_label(scene.game, scene.stage.table)
    has_more = showing.pages > 1 and not isinstance(showing.body, Board)
    page = _("page {page} of {pages}", page=showing.page + 1, pages=showing.pages) if has_more else ""
    place = " · ".join(filter(None, [show.place(), isolated(table), showing.place, page]))
    return replace(showing, place=place, screen=screen, screens=len(screens))
