"""A merged cell fills its range, as far as that range is part of the table."""

from bisect import bisect_left, bisect_right
from itertools import takewhile

from truehue.sheets.headings import roles_in
from truehue.sheets.tabs import Merge, too_much

_MOST_FILLED = 2_000_000
_HEADER_ROWS = 50  # how far down a header may be
_NAMES = {"name", "given", "family", "player"}


def fill_merges(rows: dict[int, dict[int, str]], merges: list[Merge]) -> None:
    """Rows that are otherwise empty stay so: a tall cell is not two players, and a vast one costs nothing."""
    numbers = sorted(rows)
    headers = _widest_above(rows, numbers[:_HEADER_ROWS])
    filled = 0
    for merge in sorted(merges):
        if not (text := rows.get(merge.top, {}).get(merge.left)):
            continue
        first, end = bisect_left(numbers, merge.top), bisect_right(numbers, merge.bottom)
        header = headers[min(first, len(headers) - 1)]
        is_alone = len(rows[merge.top]) == 1
        columns = [merge.left] if is_alone else _columns(merge, header)
        filled += max(0, end - first) * len(columns) + len(columns)
        if filled > _MOST_FILLED:
            raise too_much()
        covered = numbers[first:end]
        if (
            len(covered) in (2, 3)
            and first < _HEADER_ROWS
            and not roles_in(header.values())
            and roles_in([text])
        ):
            # A heading as tall as a header of several rows belongs beside the lowest headings.
            del rows[merge.top][merge.left]
            covered = covered[-1:]
        for number in covered:
            rows[number].update(dict.fromkeys(columns, text))


def _widest_above(rows: dict[int, dict[int, str]], top: list[int]) -> list[dict[int, str]]:
    """For each of the top rows and the one after them, the row above that is likeliest to be its header."""
    widest: list[dict[int, str]] = [{}]
    for number in top:
        widest.append(max(widest[-1], dict(rows[number]), key=len))
    return widest


def _columns(merge: Merge, header: dict[int, str]) -> list[int]:
    """Only columns with headings of their own are filled, so a title or a heading itself never spreads."""
    columns = list(takewhile(header.__contains__, range(merge.left, merge.right + 1)))
    is_a_name = not roles_in(header[column] for column in columns).isdisjoint(_NAMES)
    return [merge.left] if is_a_name or not columns else columns
