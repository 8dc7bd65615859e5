"""Warnings of broken rules and incomplete rounds, in a few lines however many there are."""

from truehue.game.model import Game
from truehue.results.judges import judge_of
from truehue.results.outcomes import Scored
from truehue.text import listing
from truehue.words import _, ngettext

_MOST_LINES = 5
_LINES_BEFORE_A_SUM = 2


def warnings(scored: Scored) -> list[str]:
    return [*_broken_rules(scored.game), *rounds_left_out(scored.game)]


def _broken_rules(game: Game) -> list[str]:
    faults = sorted(judge_of(game).broken_rules(game), key=lambda fault: fault[0])
    lines = [_("Round {number}: {fault}", number=number, fault=fault) for number, fault in faults]
    if len(lines) <= _MOST_LINES:
        return lines
    the_rest = ngettext(
        "A rule was broken {count} more time. All is scored as played.",
        "A rule was broken {count} more times. All is scored as played.",
        len(lines) - _LINES_BEFORE_A_SUM,
    )
    return [*lines[:_LINES_BEFORE_A_SUM], the_rest]


def rounds_left_out(game: Game) -> list[str]:
    complete = {round.number for round in game.played}
    incomplete = [str(number) for number in game.rounds if number not in complete]
    if not incomplete:
        return []
    return [
        ngettext(
            "Round {rounds} is not wholly entered, and is left out.",
            "Rounds {rounds} are not wholly entered, and are left out.",
            len(incomplete),
            rounds=listing(incomplete),
        )
    ]
