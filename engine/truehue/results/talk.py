"""Questions to discuss after a verdict. None is about one player, or tells who got few votes."""

from truehue.game.model import Game
from truehue.results.outcomes import Scored
from truehue.rules.tally import Tally
from truehue.words import _

_CLOSE = 0.05  # the largest lead, as a share of all the cards


def questions(game: Game, number: int) -> tuple[str, str]:
    """Return two questions for a complete round: one that fits its verdict, and a general one.

    Both change from round to round.
    """
    scored = Scored(game)
    if game.rules.has_votes:
        is_shared = any(table.outcomes[number].tally.verdict == "tie" for table in scored.tables)
        # Tables are revealed one by one, so a question on one table's verdict could come too early.
        first, second = _after_votes(is_shared=is_shared and len(scored.tables) == 1), _after_any_vote()
    else:
        first, second = _after_colors(scored.room[number]), _after_any_colors()
    return first[(number - 1) % len(first)], second[(number - 1) % len(second)]


def _is_close(tally: Tally) -> bool:
    first, second, *_rest = *tally.counts.values(), 0
    return first - second <= max(1, _CLOSE * tally.total)


def _after_colors(tally: Tally) -> list[str]:
    if tally.verdict == "unanimous":
        return [_("Where did we all learn the same color?"), _("Would another country agree with us?")]
    if tally.verdict == "no_match":
        return [_("Why did we all see something different?"), _("What hint would have made us agree?")]
    if tally.verdict == "tie":
        return [_("Can each side give us its best reason?"), _("If we chose again, who would change sides?")]
    if _is_close(tally):
        return [_("That was close. What speaks for second place?"), _("Who nearly chose another color?")]
    return [_("Why did this color win?"), _("Who would like to speak up for another color?")]


def _after_any_colors() -> list[str]:
    return [
        _("What picture came to your mind first?"),
        _("Did you pick your own color, or the one you expected from us?"),
        _("Would small children choose the same?"),
    ]


def _after_votes(*, is_shared: bool) -> list[str]:
    if is_shared:
        return [_("What could those at the top do as a team?")]
    return [_("What talent does this take?"), _("Who can tell a kind story that fits?")]


def _after_any_vote() -> list[str]:
    return [
        _("How would you go about it yourself?"),
        _("Which character from a story would win this one?"),
        _("What would the prize for this be?"),
    ]
