"""Finding a slip's boxes. Paper curls, so the markers tell only roughly where they are."""

import cv2
import numpy as np
from numpy.typing import NDArray

from truehue.paper import slip_layout
from truehue.paper.scanning.marker_finder import Floats
from truehue.paper.scanning.slip_finder import DOTS, FlatSlip, in_dots

Flags = NDArray[np.bool_]

AROUND = 0.6  # millimeters beyond its outline that count as the box

_GOOD_MATCH = 0.6
# How far a box may be from where it is expected, in millimeters.
_FIRST_REACH = 2.4  # less than half the way to the next row
_REACH = 0.1  # for each millimeter to the nearest box that is found
_LONGEST_REACH = 1.4
_STRAY = 0.25


def locate_boxes(slip: FlatSlip, layout: slip_layout.Layout) -> Floats:
    """Find the middle of every box, by row and column.

    Each is looked for where the nearest ones were found, starting beside a marker. So curl cannot make one
    row pass for the next.
    """
    printed = in_dots(layout.middles).reshape(-1, 2)
    likeness = _likeness_to_a_box(slip.ink, layout, printed)
    marker = in_dots(slip_layout.MARKERS[1 if 1 in slip.corners else 0]) + slip_layout.MARKER * DOTS / 2
    distances = np.linalg.norm(printed[:, None] - printed, axis=2)
    shifts = np.zeros_like(printed)
    found = np.zeros(len(printed), bool)

    def expected(box: int) -> NDArray[np.floating]:
        weights = 1 / distances[box, found] ** 4
        return np.asarray(weights @ shifts[found] / weights.sum() if found.any() else shifts[box])

    nearest_first: list[int] = np.argsort(np.linalg.norm(printed - marker, axis=1)).tolist()
    for box in nearest_first * 2:  # the second time, those that were missed have more neighbors to go by
        if found[box]:
            continue
        reach = _FIRST_REACH * DOTS
        if found.sum() >= 2:
            reach = min(_REACH * distances[box, found].min() + 1, _LONGEST_REACH * DOTS)
        match, spot = _best_near(likeness, printed[box] + expected(box), round(reach))
        if match >= _GOOD_MATCH:
            shifts[box], found[box] = spot - printed[box], True
    found &= ~_strays(shifts, found, distances < 2.5 * layout.row_pitch * DOTS, printed)
    for box in np.flatnonzero(~found).tolist():
        shifts[box] = expected(box)
    return np.asarray(printed + shifts, np.float32).reshape(layout.rows, -1, 2)


def ruler(reach: float) -> Floats:
    """Return every dot's distance from a middle, in millimeters, up to `reach` on both sides."""
    dots = round(reach * DOTS)
    return np.asarray(np.arange(-dots, dots + 1) / DOTS, np.float32)


def _strays(shifts: Floats, found: Flags, are_near: Flags, printed: Floats) -> Flags:
    """Flag the boxes that are out of line with their column, as when a stroke runs along an outline."""
    in_column = are_near & (printed[:, None, 0] == printed[:, 0]) & found
    strays = np.zeros_like(found)
    for box in np.flatnonzero(found):
        strays[box] = abs(shifts[box] - np.median(shifts[in_column[box]], axis=0)).max() > _STRAY * DOTS
    return strays


def _likeness_to_a_box(ink: Floats, layout: slip_layout.Layout, printed: Floats) -> Floats:
    """Score every spot by how much it looks like the middle of an empty box."""
    x, y = ruler(layout.box_width / 2 + AROUND), ruler(slip_layout.BOX_HEIGHT / 2 + AROUND)
    from_outline = np.maximum(abs(x) - layout.box_width / 2, abs(y[:, None]) - slip_layout.BOX_HEIGHT / 2)
    box = np.exp(-((from_outline / 0.45) ** 2)).astype(np.float32)
    soft = cv2.GaussianBlur(ink, (0, 0), 1)
    # A pen's line is darker than an outline, and would pull the box toward it.
    (left, top), (right, bottom) = printed.min(0).astype(int), printed.max(0).astype(int)
    outline = np.percentile(soft[top:bottom:3, left:right:3], 85)
    likeness = cv2.matchTemplate(np.minimum(soft, np.float32(outline)), box, cv2.TM_CCOEFF_NORMED)
    return np.asarray(np.pad(likeness, ((len(y) // 2,) * 2, (len(x) // 2,) * 2)), np.float32)


def _best_near(likeness: Floats, spot: NDArray[np.floating], reach: int) -> tuple[float, Floats]:
    """Find the highest peak within reach: its height, and its place to a fraction of a dot."""
    left, top = np.clip(spot.round().astype(int) - reach, 1, np.array(likeness.shape[::-1]) - 2 * reach - 2)
    window = likeness[top : top + 2 * reach + 1, left : left + 2 * reach + 1]
    best, (x, y) = cv2.minMaxLoc(window)[1::2]
    x, y = x + left, y + top
    is_peak = best >= likeness[y - 1 : y + 2, x - 1 : x + 2].max()
    peak = (x + _vertex(likeness[y, x - 1 : x + 2]), y + _vertex(likeness[y - 1 : y + 2, x]))
    return best if is_peak else 0, np.array(peak, np.float32)


def _vertex(three: Floats) -> float:
    """Return how far the peak of a parabola through three values is from the middle one."""
    before, middle, after = three.tolist()
    bend = 2 * middle - before - after
    return float((after - before) / (2 * bend)) if bend > 0 else 0
