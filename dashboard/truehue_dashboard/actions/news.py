"""What a correction has changed of all that the room has seen."""

from truehue.audience.scene import hides_votes
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.results.differences import news
from truehue.words import _
from truehue_dashboard.console import Situation


def lines(before: Game, after: Game, revealed: frozenset[int]) -> tuple[list[str], list[str]]:
    """For the room, and for the desk."""
    private = news(for_the_wall(before), for_the_wall(after), revealed)
    if private and hides_votes(after):
        return [_("That changes who got the most votes.")], private
    return private, private


def of_correction(before: Situation, now: Situation) -> Situation:
    """Since the first of the correction's keys."""
    standing, console = len(before.history.standing), now.console
    since = standing if console.corrected_from is None else min(console.corrected_from, standing)
    public, private = lines(before.history.after(since), now.game, before.stage.revealed)
    notice = " ".join([console.notice, *public]).strip()
    private_notice = " ".join([console.private_notice or console.notice, *private]).strip()
    return now.saying(notice, private_notice).with_console(corrected_from=since)
