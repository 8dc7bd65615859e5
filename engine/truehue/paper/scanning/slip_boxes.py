"""Measuring the ink in every box of a slip that is laid flat.

Most boxes are empty, so the slip itself shows what an empty one looks like through this lens, and that is
taken away from them all.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from truehue.game.ways.colorful import SLIP_ROUNDS
from truehue.paper import slip_layout
from truehue.paper.scanning.marker_finder import Floats
from truehue.paper.scanning.slip_finder import DOTS, FlatSlip
from truehue.paper.scanning.slip_grid import AROUND, Flags, locate_boxes, ruler

_INSET = 0.6  # from the outline to what counts as inside
_DARKEST_BARE = 0.025  # above the slip's usual paper
_BLINDING = 250  # a shade at which the camera no longer tells paper from pale gray
_THINNED = 0.62  # of the ink that an outline was printed with
_PALEST = 0.35  # contrast; under a stronger glare, making up for it would only make noise


@dataclass(frozen=True)
class Boxes:
    """The measurements of a slip's boxes. Each array is by color and then by round. Ink is from 0 to 1."""

    middles: Floats
    ink: Floats  # the mean, inside the box
    evenness: Floats  # near 1 for a box that is filled in, and near 0 for a few strokes
    outline: Floats  # how well its faintest side shows, where 1 is usual
    is_washed_out: Flags  # by so much light that a faint pencil would not show
    shade: Floats  # how much darker the paper gets across it, as at a thumb's edge
    stroke: Floats  # the ink that a line through its row would leave in it
    beside: Floats  # the ink on both sides of it, as from a ring around it


def measure(slip: FlatSlip) -> Boxes:
    layout = slip_layout.layout(slip.code.rows)
    middles = locate_boxes(slip, layout)
    half_width, half_height = layout.box_width / 2, slip_layout.BOX_HEIGHT / 2
    # Each box is cut out with the gap on either side. `x` and `y` are millimeters from its middle.
    x, y = ruler(half_width + layout.gap), ruler(half_height + AROUND)
    patches = _cut_out(slip.ink, middles, (len(x), len(y)))
    rows, columns = abs(y) <= half_height - _INSET, abs(x) <= half_width - _INSET
    lines = patches[..., rows, :][..., columns].mean(3)
    bare = _bare(lines, layout)
    patches -= bare[..., None, None]
    outline = _outlines(patches, x, y, half_width)
    paper = _cut_out(slip.paper, middles, (len(ruler(half_width + 1)), len(ruler(half_height + 1))))
    sides = patches[..., rows, :][..., abs(abs(x) - half_width) < AROUND + 0.1].mean(2).sum(2) / 2 / DOTS
    patches /= _contrast(outline, layout)[..., None, None]
    added = patches - _when_empty(patches, lines.mean(2) - bare, layout)

    inside = added[..., rows, :][..., columns]
    # A neighbor's tail crosses a box at its edge, so the middle counts for more.
    weights = np.outer(np.cos(y[rows] / half_height * 1.3), np.cos(x[columns] / half_width * 1.3))
    pale, dark = np.percentile(inside, (25, 90), axis=(2, 3))
    row_weights = weights.sum(1) / weights.sum()
    profile = np.einsum("rcyx,y->rcx", added[..., rows, :], row_weights)
    between = (abs(x) > half_width + AROUND) & (abs(x) < layout.column_pitch - half_width - AROUND)
    return Boxes(
        middles,
        ink=(inside * weights).sum((2, 3)) / weights.sum(),
        evenness=pale / np.maximum(dark, 0.01),
        outline=outline,
        is_washed_out=(paper.max((2, 3)) >= _BLINDING)
        & (_nearby(sides, layout, 0.5) < _THINNED * slip_layout.OUTLINE),
        shade=1 - paper.min((2, 3)) / paper.max((2, 3)),
        stroke=_strokes(added, profile, x, half_width),
        beside=np.minimum(*(profile[..., between & (side * x > 0)].max(2, initial=0) for side in (-1, 1))),
    )


def fewest_empty_boxes(boxes: int) -> int:
    """How many of a slip's boxes can be counted on to be empty. With few colors, most may be marked."""
    return max(boxes - 2 * SLIP_ROUNDS, 3)


def _cut_out(ink: Floats, middles: Floats, size: tuple[int, int]) -> Floats:
    return np.array([[cv2.getRectSubPix(ink, size, middle.tolist()) for middle in row] for row in middles])


def _bare(lines: Floats, layout: slip_layout.Layout) -> Floats:
    """Estimate what bare paper measures at each box, from the ink in each of its lines of dots.

    Noise and uneven light make that more than 0, and a crease may do so for one column alone.
    """
    palest = np.sort(lines)[..., :4].mean(2)
    bare = np.maximum(_nearby(palest, layout, 0.24), _nearby(palest, layout, 0, reach=(2, 0)))
    return np.asarray(np.minimum(bare, np.percentile(palest, 25) + _DARKEST_BARE), np.float32)


def _nearby(
    values: Floats, layout: slip_layout.Layout, rank: float, reach: tuple[int, int] = (1, 1)
) -> Floats:
    """Take a quantile (`rank`, from 0 to 1) of each box's value and its neighbors' in its bank."""
    banks = []
    for bank in range(layout.banks):
        padded = np.pad(
            values[layout.rows_of(bank)], [(side, side) for side in reach], constant_values=np.inf
        )
        windows = np.lib.stride_tricks.sliding_window_view(padded, [2 * side + 1 for side in reach])
        ordered = np.sort(windows.reshape(*windows.shape[:2], -1))
        ranks = (np.isfinite(ordered).sum(2, keepdims=True) * rank).astype(int)
        banks.append(np.take_along_axis(ordered, ranks, 2)[..., 0])
    return np.concatenate(banks)


def _contrast(outline: Floats, layout: slip_layout.Layout) -> Floats:
    """Estimate the contrast at each box from the outlines around it, which glare pales as it does a mark.

    An outline is measured by its faintest side, so a little is added.
    """
    around = (_nearby(outline, layout, 0.5) + outline) / 2
    return np.asarray(np.clip(around + 0.08, _PALEST, 1), np.float32)


def _when_empty(patches: Floats, ink: Floats, layout: slip_layout.Layout) -> Floats:
    """Estimate an empty box's image for each column. The first and last differ in what is beside them."""
    count = min(ink.size // 2, fewest_empty_boxes(ink.size))
    palest = patches.reshape(-1, *patches.shape[2:])[np.argsort(ink, None)[:count]]
    empty = np.repeat(np.median(palest, axis=0)[None], patches.shape[1], 0)
    gap = round((layout.gap - AROUND) * DOTS)
    empty[0, :, :gap] = np.median(patches[:, 0, :, :gap], axis=(0, 1))
    empty[-1, :, -gap:] = np.median(patches[:, -1, :, -gap:], axis=(0, 1))
    return np.asarray(empty, np.float32)


def _outlines(patches: Floats, x: Floats, y: Floats, half_width: float) -> Floats:
    """Measure each outline by its faintest side, where 1 is usual for this slip."""
    half_height = slip_layout.BOX_HEIGHT / 2
    along, down = abs(x) < half_width, abs(y) < half_height
    sides = []
    for sign in (-1, 1):
        level = patches[..., abs(y - sign * half_height) < 0.35, :][..., along].mean(2)
        upright = patches[..., abs(x - sign * half_width) < 0.35][..., down, :].mean(3)
        for side in (level, upright):
            strength = np.percentile(side, 25, axis=2)
            sides.append(strength / max(float(np.median(strength)), 0.03))
    return np.asarray(np.min(sides, axis=0), np.float32)


def _strokes(added: Floats, profile: Floats, x: Floats, half_width: float) -> Floats:
    """Measure the ink that a line through its row leaves in each box.

    A mark may stick out of its box, but only such a line crosses the whole gap before it.
    """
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
    return np.asarray(
        np.maximum(before, np.where(goes_on, after, np.minimum(after, 1.5 * before))), np.float32
    )
