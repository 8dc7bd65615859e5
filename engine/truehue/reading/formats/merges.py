"""A merged cell fills its range, as far as that range is part of the table."""

from bisect import bisect_left, bisect_right
from functools import partial
from itertools import accumulate, islice, takewhile

from truehue.reading.formats.tabs import MOST_CELLS, Merge, too_much
from truehue.reading.headings import roles_in

_HEADER_ROWS = 50  # how far down a header may be
_NAMES = {"name", "given", "family", "player"}
_PLAYS = {"round", "prompt", "color"}


class _Header:
    """The row that is likeliest to head the rows below it."""

    def __init__(self, cells: dict[int, str]) -> None:
        roles = {column: roles_in([cell]) for column, cell in islice(cells.items(), 200)}
        self.columns = set(cells)
        self.known = sum(map(bool, roles.values()))
        self.names = {column for column in roles if roles[column] & _NAMES}
        self.has_a_row_a_play = any(role & _PLAYS for role in roles.values())


def fill_merges(rows: dict[int, dict[int, str]], merges: list[Merge]) -> None:
    """Rows that are otherwise empty stay so, which is why a vast range costs nothing."""
    numbers = sorted(rows)
    headers = _headers_above([rows[number] for number in numbers[:_HEADER_ROWS]])
    named = {number for number in numbers if not headers[-1].names.isdisjoint(rows[number])}
    filled = 0
    for merge in sorted(merges):
        if not (text := rows.get(merge.top, {}).get(merge.left)):
            continue
        first = bisect_left(numbers, merge.top)
        header = headers[min(first, len(headers) - 1)]
        covered = numbers[first : bisect_right(numbers, merge.bottom)]
        is_a_title = len(rows[merge.top]) == 1
        columns = [merge.left] if is_a_title else _columns(merge, header)
        filled += max(1, len(covered)) * len(columns)
        if filled > MOST_CELLS:
            raise too_much()
        if len(covered) in (2, 3) and header.known < 2 and not header.names and roles_in([text]):
            # A heading as tall as a header of several rows belongs beside the lowest headings.
            del rows[merge.top][merge.left]
            covered = covered[-1:]
        elif merge.left in header.names and not header.has_a_row_a_play:
            # A pupil beside two guardians is one pupil, but two first names may share a surname.
            covered = [number for number in covered if number in named]
        for number in covered:
            rows[number].update(dict.fromkeys(columns, text))


def _headers_above(top: list[dict[int, str]]) -> list[_Header]:
    """For each of the top rows, and for all after them: the row above with most known headings, or cells."""
    candidates = map(_Header, [{}, *top])
    return list(accumulate(candidates, partial(max, key=lambda header: (header.known, len(header.columns)))))


def _columns(merge: Merge, header: _Header) -> list[int]:
    """Only columns with headings of their own are filled, so a heading never spreads. Nor does a name."""
    columns = list(takewhile(header.columns.__contains__, range(merge.left, merge.right + 1)))
    return columns if columns and header.names.isdisjoint(columns) else [merge.left]
