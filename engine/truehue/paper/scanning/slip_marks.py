"""Which boxes of a slip are marked. Whatever could be read in two ways is left in doubt."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from truehue.paper.scanning.marker_finder import Floats
from truehue.paper.scanning.scan_result import Marks
from truehue.paper.scanning.slip_boxes import Boxes, fewest_empty_boxes
from truehue.paper.scanning.slip_grid import Flags

# Ink, as `Boxes` measures it. A pen's tick is about 0.13.
_FAINT_TICK = 0.03
_FAINTEST_TRACE = 0.007
_FAINTEST_MARK = 0.016
_NOISIEST = 0.016  # with more, the faintest mark could pass for noise
# Shares of the ink of this player's usual mark.
_FULL_MARK = 0.45
_LEFTOVER = 0.36  # a tail of the next mark, or one that is rubbed out
_STRUCK = 0.42  # of a box's ink, if a line through its row explains that much
# Evenness.
_FILLED = 0.5
_STROKES = 0.42
# How well an outline shows.
_MISSING = 0.15
_HIDDEN = 0.25
_CLEAR = 0.6
_SHADED = 0.22
_MOST_HIDDEN = 0.25  # of a slip's boxes


@dataclass(frozen=True)
class _TickBox:
    row: int
    ink: float
    evenness: float
    is_hidden: bool
    at_most: float  # the darkest mark that could be in it
    is_struck: bool


@dataclass(frozen=True)
class _Handwriting:
    """How one player marks: their usual ink, and whether they fill boxes in rather than tick them.

    `due` is how many marks a column should have, and `most` how many it may have.
    """

    ink: float
    fills: bool
    due: int
    most: int


def marks(boxes: Boxes, due: int, ends: set[int]) -> list[Marks | None]:
    """Return each column's marked rows, or None if in doubt. `ends` are the banks' first and last rows."""
    hidden = (boxes.outline < _HIDDEN) | (boxes.shade > _SHADED)
    if (boxes.outline < _HIDDEN).mean() > _MOST_HIDDEN:
        return [None] * hidden.shape[1]
    unmarked = np.sort(boxes.ink[~hidden & (boxes.stroke == 0)])[: fewest_empty_boxes(hidden.size)]
    # Stray strokes only add ink, so the paler half shows the noise.
    noise = float(np.subtract(*np.percentile(unmarked, (50, 16)))) if unmarked.size else 1
    trace = max(_FAINTEST_TRACE, 4 * noise)
    faintest = max(_FAINTEST_MARK, 6 * noise)
    hidden |= _smeared(boxes, faintest)
    columns = [
        [
            _tick_box(boxes, row, column, trace, is_hidden=hidden[row, column])
            for row in range(hidden.shape[0])
        ]
        for column in range(hidden.shape[1])
    ]
    handwriting = _handwriting(columns, faintest, due)
    # Without a column's first and last box, nothing shows that its rows were counted right.
    are_counted = boxes.outline[list(ends)].min(0) >= _MISSING
    return [
        _marked(column, handwriting, trace, faintest) if is_counted else None
        for column, is_counted in zip(columns, are_counted, strict=True)
    ]


def _smeared(boxes: Boxes, faintest: float) -> Flags:
    """Flag the boxes under a broad band, such as a pen's shadow, and those that its edges may reach."""
    under = (boxes.ink > 4 * faintest) & (boxes.stroke > _STRUCK * boxes.ink) & (boxes.evenness > _FILLED)
    padded = np.pad(under, ((1, 1), (0, 0)))
    return under | padded[:-2] | padded[2:]


def _tick_box(boxes: Boxes, row: int, column: int, trace: float, *, is_hidden: bool) -> _TickBox:
    """Judge one box: how much ink is its own, and whether a line runs through it."""
    if is_hidden:
        return _TickBox(row, 0, 0, is_hidden=True, at_most=1, is_struck=False)
    ink, evenness = float(boxes.ink[row, column]), float(boxes.evenness[row, column])
    from_a_line = max(float(boxes.stroke[row, column]), _line_through(boxes.ink[row], boxes.stroke[row]))
    is_struck = from_a_line > _STRUCK * ink
    own_ink = max(ink - 1.5 * from_a_line, 0) if is_struck else ink
    # A pen's shadow, say. A large cross sticks out on both sides too, but a fill hardly does.
    runs_through = float(boxes.beside[row, column]) > (0.9 if evenness < _STROKES else 0.5) * ink
    at_most = _darkest_possible_mark(boxes, row, column, trace)
    return _TickBox(
        row, own_ink, evenness, is_hidden=False, at_most=at_most, is_struck=is_struck or runs_through
    )


def _darkest_possible_mark(boxes: Boxes, row: int, column: int, trace: float) -> float:
    """Return the most ink that a mark in this box could have: 1 if one might not show at all."""
    ink, evenness, stroke, outline, beside = (
        float(measure[row, column])
        for measure in (boxes.ink, boxes.evenness, boxes.stroke, boxes.outline, boxes.beside)
    )
    is_ringed = not stroke and beside > 8 * trace
    would_show = trace <= _NOISIEST and outline >= _CLEAR and not boxes.is_washed_out[row, column]
    if is_ringed or not would_show:
        return 1
    is_haze = ink < 2.5 * _FAINTEST_TRACE and evenness > _STROKES / 2  # of uneven light
    if is_haze:
        return 0
    line = min(stroke, float(np.median(boxes.ink[row])))
    return ink - 1.25 * max(line, 0)


def _line_through(ink: Floats, stroke: Floats) -> float:
    """Estimate the ink of a line along a row. A faint one may show in only some gaps between the boxes."""
    in_two_gaps = np.sort(np.minimum(stroke, 1.3 * ink))[-2]
    in_four_boxes = np.sort(ink)[1] if stroke.max() > _STRUCK * np.median(ink) else 0
    return float(max(in_two_gaps, in_four_boxes))


def _handwriting(columns: list[list[_TickBox]], faintest: float, due: int) -> _Handwriting:
    """Work out how the player marks, from the darkest box of each column."""
    inked = [[box for box in column if box.ink >= faintest and not box.is_struck] for column in columns]
    darkest = [max(column, key=lambda box: box.ink) for column in inked if column]
    ticks = [box.ink for box in darkest if box.evenness < _FILLED]
    fills = len(ticks) < len(darkest) / 3
    usual = _FAINT_TICK
    if darkest:
        usual = median([box.ink for box in darkest] if fills else ticks)
    if due:
        return _Handwriting(usual, fills, due, most=due)
    # The slip does not say how many marks are due, so go by most of its columns.
    with_two = sum(sum(box.ink >= _FULL_MARK * usual for box in column) >= 2 for column in inked)
    return _Handwriting(usual, fills, due=2 if with_two > len(darkest) / 2 else 1, most=2)


def _marked(column: list[_TickBox], handwriting: _Handwriting, trace: float, faintest: float) -> Marks | None:
    """Return one column's marked rows, or None if it could be read in another way."""
    hidden = [box.row for box in column if box.is_hidden]
    full = [box for box in column if box.ink >= max(_FULL_MARK * handwriting.ink, faintest)]
    kept = full if handwriting.fills else _not_taken_back(full, handwriting)
    if kept is None or len(kept) > handwriting.most or any(box.is_struck for box in kept):
        return None
    if any(abs(box.row - row) == 1 for box in kept for row in hidden):  # it may be the thumb's own edge
        return None
    rest = [box for box in column if box not in full]
    if len(kept) < handwriting.due:
        would_show = trace < _FULL_MARK * handwriting.ink
        blank = max(trace, min(0.1 * handwriting.ink, 0.8 * _FAINTEST_MARK))
        is_sure = would_show and all(box.at_most < blank for box in rest) and kept == full
    elif handwriting.fills:
        # A tick beside a fill, however pale, may be the answer that replaces it.
        ticks = [box for box in column if box.ink >= faintest and box.evenness < _STROKES / 2]
        is_sure = not hidden and not ticks and _are_leftovers(rest, kept, trace)
    else:
        is_sure = _are_leftovers(rest, kept, trace) and not (hidden and len(kept) < handwriting.most)
    return tuple(box.row for box in kept) if is_sure else None


def _not_taken_back(full: list[_TickBox], handwriting: _Handwriting) -> list[_TickBox] | None:
    """Drop the ticks that were taken back by filling their box in. Return None if one is unclear."""
    kept = []
    for box in full:
        if box.evenness >= _STROKES and box.ink >= 1.8 * handwriting.ink:
            continue
        if box.evenness >= _FILLED + 0.1:
            return None
        kept.append(box)
    return kept


def _are_leftovers(rest: list[_TickBox], kept: list[_TickBox], trace: float) -> bool:
    """Whether all other ink in a column is much paler than its marks."""
    return all(box.ink < max(_LEFTOVER * min(mark.ink for mark in kept), trace) for box in rest)
