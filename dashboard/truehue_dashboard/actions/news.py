"""What a correction has changed of all that the room has seen."""

from truehue.audience.scene import hides_votes
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.results.differences import news
from truehue.words import _
from truehue_dashboard.console import Notice, Situation, as_notice


def lines(before: Game, after: Game, revealed: frozenset[int]) -> list[Notice]:
    changes = news(for_the_wall(before), for_the_wall(after), revealed)
    if changes and hides_votes(after):
        return [Notice(_("That changes who got the most votes."), " ".join(changes))]
    return [as_notice(line) for line in changes]


def of_correction(before: Situation, now: Situation) -> Situation:
    """Since the first of the correction's keys."""
    standing, notice = len(before.history.standing), now.console.notice
    since = min(standing, now.console.corrected_from or standing)
    for line in lines(before.history.after(since), now.game, before.stage.revealed):
        notice = notice.then(line)
    return now.saying(notice).with_console(corrected_from=since)
