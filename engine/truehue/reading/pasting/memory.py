"""How much of a chat was pasted before.

A line alone cannot tell, since Ana may say blue in every round. So the paste is laid alongside all the lines
that the game has seen, and what comes after the place where those end is new.
"""

from collections import Counter
from collections.abc import Sequence
from difflib import Match, SequenceMatcher

from truehue.game.model import Game
from truehue.reading.pasting.lines import Said

_NO_ACCIDENT = 6  # so many lines in a row are not people repeating themselves in the same order
_SHORT_RUN = 3
_MOST_RUNS = 20
_MOST_PAIRS = 300_000  # of equal lines, which is what a comparison's time goes by


def rounds_seen(game: Game, messages: Sequence[Said]) -> list[int | None]:
    """For each message of the part that is old, the round that it was pasted for.

    None is for one that stands in that part without having been pasted: it was passed over, or edited since.
    """
    digests = [message.digest for message in messages]
    known = [line for line, _round in game.pasted_lines]
    rounds: dict[str, list[int]] = {}
    for line, number in game.pasted_lines:
        rounds.setdefault(line, []).append(number)
    old = digests[: _old_lines(known, digests, messages)]
    latest_first = [rounds[line].pop() if rounds.get(line) else None for line in reversed(old)]
    return latest_first[::-1]


def _old_lines(known: list[str], pasted: list[str], messages: Sequence[Said]) -> int:
    if pasted[: len(known)] == known:
        return len(known)
    if pasted == known[len(known) - len(pasted) :]:
        return len(pasted)
    known = _end_of(known, pasted)
    if not (runs := _runs(known, pasted)):
        return 0
    longest, last = runs[0], runs[-1]
    end = last.b + last.size  # in the paste
    deleted_since = len(known) - last.a - last.size
    is_all_of_one_side = longest.size == len(pasted) or longest.size == len(known) >= _SHORT_RUN
    if longest.size >= _NO_ACCIDENT or is_all_of_one_side:
        return end
    if overlap := _overlap(known, pasted):
        begins_with_old_lines = longest.b == 0 and not deleted_since
        return max(overlap, end) if begins_with_old_lines else overlap
    return end if _is_old_despite_gaps(known[-(end + deleted_since) :], messages, end) else 0


def _is_old_despite_gaps(known: list[str], messages: Sequence[Said], end: int) -> bool:
    """Whether the paste is old up to `end`, where only short runs of it are among the last `known` lines."""
    shared = Counter(known) & Counter(message.digest for message in messages[:end])
    again = [message for message in messages[:end] if message.digest in shared]
    has_earlier_times = any(message.minute not in ("", messages[-1].minute) for message in again)
    speak_again = {message.name for message in again} & {message.name for message in messages[end:]}
    is_mostly_there = 2 * shared.total() > len(known)
    return has_earlier_times or (bool(speak_again) and is_mostly_there)


def _overlap(known: list[str], pasted: list[str]) -> int:
    """How many lines the paste begins with that the last one ended with, where those are few."""
    lengths = range(min(_NO_ACCIDENT, len(known), len(pasted)), 0, -1)
    return next((length for length in lengths if known[-length:] == pasted[:length]), 0)


def _end_of(known: list[str], pasted: list[str]) -> list[str]:
    """As much as can be compared quickly, which is all unless the same line comes hundreds of times."""
    counts, pairs = Counter(pasted), 0
    for taken, line in enumerate(reversed(known)):
        pairs += counts[line]
        if pairs > _MOST_PAIRS:
            return known[len(known) - taken :]
    return known


def _runs(known: list[str], pasted: list[str]) -> list[Match]:
    """The longest run of lines that both have, and those that follow it past a deleted or skipped line."""
    matcher = SequenceMatcher(None, known, pasted, autojunk=False)
    runs: list[Match] = []
    in_known = in_pasted = 0
    while len(runs) < _MOST_RUNS:
        run = matcher.find_longest_match(in_known, len(known), in_pasted, len(pasted))
        if runs and run.size < _SHORT_RUN:  # further down, it is somebody repeating their answer
            reach = min(len(pasted), in_pasted + len(known) - in_known + 1)
            run = matcher.find_longest_match(in_known, len(known), in_pasted, reach)
        if not run.size:
            break
        runs.append(run)
        in_known, in_pasted = run.a + run.size, run.b + run.size
    return runs
