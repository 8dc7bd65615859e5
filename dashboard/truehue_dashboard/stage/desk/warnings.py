"""The rules that were broken, as far as this window may tell of them."""

from truehue.game.checks import card_faults, count_fault
from truehue.game.names import for_the_wall
from truehue.game.waiting import missing
from truehue.results.outcomes import Scored
from truehue.results.warnings import rounds_left_out, warnings
from truehue.words import _, ngettext
from truehue_dashboard.control.window_state import Situation


def of_the_round(now: Situation) -> list[str]:
    game = now.wall_game if now.on_board else for_the_wall(now.counted)
    round = game.rounds[now.step.round]
    if game.rules.plays_colors:
        faults = (fault for fault in card_faults(game, game.players) if fault.round == round.number)
        return [fault.sentence() for fault in faults if fault.kind != "short" or not now.on_board]
    if now.step.phase in ("prompt", "guesses"):
        return []
    counted = (table for table in game.tables.values() if not missing(game, now.step, table))
    return [fault for table in counted if (fault := count_fault(game, round, table))]


def after_the_reveal(now: Situation) -> str:
    """The rules broken by secret entries, which one window could not point out before."""
    lines = of_the_round(now)
    if not lines or (now.game.rules.plays_colors and not now.stage.secret):
        return ""
    if now.game.hides_votes:
        return _("A count does not add up, and is scored as it is.")
    if now.game.kindness or len(lines) > 2:
        return _rules_broken(len(lines))
    return " ".join(lines)


def of_the_game(now: Situation) -> list[str]:
    """The whole game's warnings. With Kind, the room sees no names in them."""
    scored = Scored(for_the_wall(now.counted))
    lines, left_out = warnings(scored), rounds_left_out(scored.game)
    if now.two_windows or not now.game.kindness or lines == left_out:
        return lines
    return [_("A rule was broken, and all is scored as played. The report says where."), *left_out]


def _rules_broken(count: int) -> str:
    return ngettext(
        "A rule was broken {count} time. All is scored as played.",
        "A rule was broken {count} times. All is scored as played.",
        count,
    )
