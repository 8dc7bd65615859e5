"""Things to talk about: a sentence and a picture each, left out when there is nothing to say."""

from functools import lru_cache

from truehue.results.findings import alike, close_calls, comparison, ourselves, ties
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Scored


@lru_cache(maxsize=1)
def find(scored: Scored, *, kindness: bool = False) -> tuple[Finding, ...]:
    """With `kindness`, nobody is named as the odd one out, as last, or as wrong."""
    rules = scored.game.rules
    found = [*ties.find(scored, kindness), *close_calls.rounds_turned(scored, kindness)]
    if rules.has_hands:
        found += close_calls.stray_cards(scored, kindness)
        found += alike.find(scored, kindness)
    if rules.has_votes:
        found += close_calls.other_tie_setting(scored, kindness)
        found += ourselves.find(scored, kindness)
    if rules.can_be_compared:
        found += comparison.find(scored)
    return tuple(found)
