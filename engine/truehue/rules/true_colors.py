"""True Colors: vote on who fits a question, and guess how the others voted about you."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from truehue.rules.tally import Tally, tally
from truehue.text import isolated
from truehue.words import _, ngettext, pgettext

FEWEST_PLAYERS = 3
FULL_TABLE = 6

Guess = Literal["most", "some", "none"]
Ties = Literal["shared", "nobody"]

GUESSES: tuple[Guess, ...] = ("most", "some", "none")
GUESS_KEYS: Mapping[str, Guess] = {guess[0].upper(): guess for guess in GUESSES}
WORTH: Mapping[Guess, int] = {"most": 3, "some": 1, "none": 3}


def guess_keys() -> dict[str, Guess]:
    """Map each key to its guess, in the current language. Sheets have the English `GUESS_KEYS`."""
    # For translators: the letters for most, some and none. Use them wherever a sentence has m, s and n.
    return dict(zip(pgettext("the keys of the guesses", "MSN"), GUESSES, strict=True))


def guess_word(guess: Guess) -> str:
    return {"most": _("most"), "some": _("some"), "none": _("none")}[guess]


def judge(votes: Mapping[str, int]) -> Tally:
    """Tally a question from the counts of all who are present, zeros included."""
    judged = tally(votes, least=1)
    return judged if len(votes) >= FEWEST_PLAYERS else replace(judged, leaders=(), verdict="no_match")


def judge_stars(stars: Sequence[str]) -> Tally:
    """Tally a question from who got the most alone."""
    return Tally({}, tuple(stars), "no_match" if not stars else "majority" if len(stars) == 1 else "tie")


def tied_get(ties: Ties) -> Guess:
    """Return the guess that is right for those who tie for the highest count."""
    return "most" if ties == "shared" else "some"


def outcomes(votes: Mapping[str, int], ties: Ties) -> dict[str, Guess]:
    """Return whether each player got most, some or none. It is empty if too few are present."""
    if len(votes) < FEWEST_PLAYERS:
        return {}
    judged = judge(votes)
    got: dict[str, Guess] = {name: "some" if count else "none" for name, count in votes.items()}
    for leader in judged.leaders:
        got[leader] = tied_get(ties) if judged.verdict == "tie" else "most"
    return got


def points(guess: Guess | None, got: Guess | None) -> int:
    return WORTH[guess] if guess and guess == got else 0


def count_fault(votes: Mapping[str, int]) -> str | None:
    """Say why these counts are impossible, or return None if they are possible."""
    present, total = len(votes), sum(votes.values())
    if total != 2 * present:
        return ngettext(
            "{count} vote counted, {expected} expected.",
            "{count} votes counted, {expected} expected.",
            total,
            expected=2 * present,
        )
    most = 2 * (present - 1)
    for name, count in votes.items():
        if count > most:
            return ngettext(
                "{name} has {count} vote, but the others hold only {most}.",
                "{name} has {count} votes, but the others hold only {most}.",
                count,
                name=isolated(name),
                most=most,
            )
    return None


def usual_rounds(*, tables: bool) -> int:
    return 5 if tables else 10
