"""Measuring the ink in every box of a slip that is laid flat.

Paper curls, so each box is found again by its own outline. Most boxes are empty, so the slip itself shows
what an empty one looks like through this lens, and that is taken away from them all.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from truehue.paper import slip_layout as at
from truehue.paper.finder import Floats
from truehue.paper.slip_finder import DOTS, FlatSlip, in_dots

_GOOD_MATCH = 0.6
_FIRST_REACH = 2.4  # millimeters: less than half the way to the next row
_REACH = 1.4  # from where its neighbors say that a box is
_INSET = 0.6  # from the outline to what counts as inside
_AROUND = 0.6  # what counts as the box, beyond its outline


@dataclass(frozen=True)
class Boxes:
    """Each array has a row for each color and a column for each round. Ink is from 0 to 1."""

    middles: Floats
    ink: Floats  # the mean, inside the box
    evenness: Floats  # near 1 for a box that is filled in, and near 0 for a few strokes
    outline: Floats  # how well its faintest side shows, where 1 is usual
    stroke: Floats  # the ink that a line through its row would leave in it
    beside: Floats  # the ink on both sides of it, as from a ring around it


def measure(slip: FlatSlip) -> Boxes:
    layout = at.layout(slip.code.rows)
    middles = _located(slip, layout)
    half_width, half_height = layout.box_width / 2, at.BOX_HEIGHT / 2
    # Each box is cut out with the gap on either side. `x` and `y` are millimeters from its middle.
    x, y = _ruler(half_width + layout.gap), _ruler(half_height + _AROUND)
    patches = _cut_out(slip.ink, middles, (len(x), len(y)))
    added = patches - _when_empty(patches, layout)

    rows, columns = abs(y) <= half_height - _INSET, abs(x) <= half_width - _INSET
    inside = added[..., rows, :][..., columns]
    # A neighbor's tail crosses a box at its edge, so the middle counts for more.
    weights = np.outer(np.cos(y[rows] / half_height * 1.3), np.cos(x[columns] / half_width * 1.3))
    pale, dark = np.percentile(inside, (25, 90), axis=(2, 3))
    row_weights = weights.sum(1) / weights.sum()
    profile = np.einsum("rcyx,y->rcx", added[..., rows, :], row_weights)
    return Boxes(
        middles,
        ink=(inside * weights).sum((2, 3)) / weights.sum(),
        evenness=pale / np.maximum(dark, 0.01),
        outline=_outlines(patches, x, y, half_width),
        stroke=_strokes(added, profile, x, half_width),
        beside=np.minimum(*(profile[..., side * x > half_width].max(2) for side in (-1, 1))),
    )


def _ruler(reach: float) -> Floats:
    dots = round(reach * DOTS)
    return np.arange(-dots, dots + 1, dtype=np.float32) / DOTS


def _cut_out(ink: Floats, middles: Floats, size: tuple[int, int]) -> Floats:
    return np.array([[cv2.getRectSubPix(ink, size, middle.tolist()) for middle in row] for row in middles])


def _when_empty(patches: Floats, layout: at.Layout) -> Floats:
    """The first and last columns have no box beside them, where those of two banks do."""
    usual = np.median(patches.reshape(-1, *patches.shape[2:]), axis=0)
    empty = np.repeat(usual[None], patches.shape[1], 0)
    gap = round((layout.gap - _AROUND) * DOTS)
    blank = np.percentile(usual, 20)
    empty[0, :, :gap] = empty[-1, :, -gap:] = blank
    return np.asarray(empty, np.float32)


def _outlines(patches: Floats, x: Floats, y: Floats, half_width: float) -> Floats:
    half_height = at.BOX_HEIGHT / 2
    along, down = abs(x) < half_width, abs(y) < half_height
    blank = np.percentile(np.median(patches[::2, 2], axis=0), 20)
    sides = []
    for sign in (-1, 1):
        level = patches[..., abs(y - sign * half_height) < 0.35, :][..., along].mean(2)
        upright = patches[..., abs(x - sign * half_width) < 0.35][..., down, :].mean(3)
        for side in (level, upright):
            strength = np.percentile(side, 25, axis=2) - blank
            sides.append(strength / max(float(np.median(strength)), 0.03))
    return np.asarray(np.min(sides, axis=0), np.float32)


def _strokes(added: Floats, profile: Floats, x: Floats, half_width: float) -> Floats:
    """A mark may stick out of its box, but only a line through the row crosses the whole gap before it."""
    gaps = []
    for side in (-1, 1):
        gap = (side * x > half_width + 0.4) & (abs(x) < x[-1] - 0.5)
        slices = added[..., gap].mean(2)
        thirds = np.array([third.mean(2) for third in np.array_split(slices, 3, axis=2)])
        is_crossed = thirds.min(0) > np.maximum(0.4 * thirds.max(0), 0.006)
        gaps.append(np.where(is_crossed, np.maximum(profile[..., gap].mean(2), 1.3 * thirds.mean(0)), 0))
    before, after = gaps
    goes_on = np.zeros_like(after, bool)
    goes_on[:, :-1] = after[:, 1:] > 0
    return np.asarray(np.where((before > 0) | goes_on, np.maximum(before, after), 0), np.float32)


def _located(slip: FlatSlip, layout: at.Layout) -> Floats:
    """Each box is looked for where the nearest ones were found, starting beside a marker.

    So no curl, however strong, can make one row pass for the next.
    """
    printed = in_dots(layout.middles).reshape(-1, 2)
    likeness = _likeness_to_a_box(slip.ink, layout)
    marker = in_dots(at.MARKERS[1 if 1 in slip.corners else 0]) + at.MARKER * DOTS / 2
    distances = np.linalg.norm(printed[:, None] - printed, axis=2)
    shifts = np.zeros_like(printed)
    found = np.zeros(len(printed), bool)

    def expected(box: int) -> NDArray[np.floating]:
        weights = 1 / np.maximum(distances[box, found], 1) ** 4
        return np.asarray(weights @ shifts[found] / weights.sum() if found.any() else shifts[box])

    for box in np.argsort(np.linalg.norm(printed - marker, axis=1)):
        reach = _REACH if found.sum() >= 2 else _FIRST_REACH
        match, spot = _best_near(likeness, printed[box] + expected(box), round(reach * DOTS))
        if match >= _GOOD_MATCH:
            shifts[box], found[box] = spot - printed[box], True
    for box in np.flatnonzero(~found):
        shifts[box] = expected(box)
    return (printed + shifts).reshape(layout.rows, -1, 2)


def _likeness_to_a_box(ink: Floats, layout: at.Layout) -> Floats:
    """For every spot, how much it looks like the middle of an empty box."""
    x, y = _ruler(layout.box_width / 2 + _AROUND), _ruler(at.BOX_HEIGHT / 2 + _AROUND)
    from_outline = np.maximum(abs(x) - layout.box_width / 2, abs(y[:, None]) - at.BOX_HEIGHT / 2)
    box = np.exp(-((from_outline / 0.45) ** 2)).astype(np.float32)
    likeness = cv2.matchTemplate(cv2.GaussianBlur(ink, (0, 0), 1), box, cv2.TM_CCOEFF_NORMED)
    return np.asarray(np.pad(likeness, ((len(y) // 2,) * 2, (len(x) // 2,) * 2)), np.float32)


def _best_near(likeness: Floats, spot: NDArray[np.floating], reach: int) -> tuple[float, Floats]:
    """The best likeness within reach, and where it is, to a fraction of a dot."""
    left, top = np.clip(spot.round().astype(int) - reach, 1, np.array(likeness.shape[::-1]) - 2 * reach - 2)
    window = likeness[top : top + 2 * reach + 1, left : left + 2 * reach + 1]
    best, (x, y) = cv2.minMaxLoc(window)[1::2]
    x, y = x + left, y + top
    peak = (x + _vertex(likeness[y, x - 1 : x + 2]), y + _vertex(likeness[y - 1 : y + 2, x]))
    return best, np.array(peak, np.float32)


def _vertex(three: Floats) -> float:
    before, middle, after = three.tolist()
    bend = 2 * middle - before - after
    return float(min(max((after - before) / (2 * bend), -0.5), 0.5)) if bend > 0 else 0
