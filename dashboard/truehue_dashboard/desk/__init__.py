"""What each window shows: the wall by itself, the desk, or the wall with the least of the desk over it."""

from markupsafe import Markup

from truehue.audience import for_the_room
from truehue.game.stage import settle
from truehue.game.steps import steps
from truehue.words import _
from truehue_dashboard import wall
from truehue_dashboard.components.markup import joined, tag
from truehue_dashboard.console import Situation
from truehue_dashboard.desk import asking, controls, side, working


def projector_window(now: Situation) -> Markup:
    if now.stage.blank:
        return wall.blank()
    held_at = now.console.wall_held_at
    game = now.game if held_at is None else now.history.after(held_at)
    stage = settle(game, now.stage)
    called = None if now.console.aside else now.console.called
    return wall.draw(
        for_the_room(game, stage, now.compared, called=called),
        working.screen_key(stage),
        working.build_up_id(stage),
    )


def one_window(now: Situation, failure: str = "") -> Markup:
    """`failure` says why the last keys could not be saved."""
    shown = working.showing(now)
    waits = now.on_board and asking.waits_for_a_batch(now)
    stays = bool(failure or now.console.asked or now.console.late) or now.step == steps(now.game)[0] or waits
    classes = ".controls.small" if stays else ".controls.small.fades"
    window = tag(
        "div.one-window",
        working.draw(now, shown, failure),
        tag(f"div.top{classes}", controls.top(now, failed=bool(failure))),
        tag(f"footer{classes}", controls.bottom(now, shown)),
        data_key="one window",
    )
    return joined((window, _away_note()))


def desk_window(now: Situation, seconds: float, failure: str = "") -> Markup:
    shown = working.showing(now)
    clock = tag("p.clock", side.time_gone(now, seconds))
    window = tag(
        "div.desk.small",
        tag("main", tag("div.scaled", working.draw(now, shown, failure))),
        side.draw(now, shown),
        tag("div.top.controls", clock, controls.top(now, failed=bool(failure))),
        tag("footer.controls", controls.bottom(now, shown)),
        data_key="desk",
    )
    return joined((window, _away_note()))


def _away_note() -> Markup:
    note = _("truehue is not answering. Keep typing: your keys will arrive when it is started again.")
    return tag("p.away-note", note, role="alert")
