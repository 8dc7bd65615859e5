"""Things to talk about: a sentence and a picture each, left out when there is nothing to say."""

from functools import lru_cache

from truehue.results.findings import alike, close_calls, ourselves, side_by_side, ties
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Scored
from truehue.words import language


def find(scored: Scored, *, kindness: bool = False) -> tuple[Finding, ...]:
    """Return all of a game's findings.

    With `kindness`, Colorful names nobody as the odd one out. A kind True Colors shows none of these.
    """
    return _found(scored, kindness, language())


@lru_cache(maxsize=1)
def _found(scored: Scored, kindness: bool, _language: str) -> tuple[Finding, ...]:
    rules = scored.game.rules
    found = [*ties.find(scored), *close_calls.decided_by_one(scored)]
    if rules.plays_colors and rules.has_players:
        found += close_calls.stray_cards(scored, kindness)
        found += alike.find(scored, kindness)
    if rules.has_votes:
        found += close_calls.other_tie_setting(scored) if rules.has_counts else ()
        found += ourselves.find(scored)
    if rules.can_be_compared:
        found += side_by_side.find(scored)
    return tuple(found)
