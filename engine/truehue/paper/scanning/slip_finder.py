"""Finding the slips among a picture's markers, and laying each one flat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product

import cv2
import numpy as np

from truehue.paper import slip_layout
from truehue.paper.scanning.marker_finder import Floats, Gray, Marker
from truehue.paper.slip_code import SlipCode, corner_of, decoded

DOTS = 5  # to a millimeter, on a slip that is laid flat
MARGIN = 6  # millimeters around it

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * slip_layout.MARKER
_CORNERS = [_SQUARE + np.array(origin, np.float32) for origin in slip_layout.MARKERS]
_FARTHEST = 45  # millimeters from where one marker expects another; the next slip's is 105 away
_WORST_FIT = 2.5  # millimeters, at any marker's corner
_WIDEST_INK = 10  # millimeters. Whatever is wider, such as a thumb or a shadow, is not ink.


@dataclass(frozen=True)
class FlatSlip:
    """A slip's image with its perspective undone.

    `paper` is each spot's shade if it had no ink, and `ink` the share of that light which ink takes away.
    """

    code: SlipCode
    corners: tuple[int, ...]  # those whose markers are seen
    picture: Gray
    paper: Floats
    ink: Floats


def find_slips(picture: Gray, markers: Sequence[Marker]) -> Iterator[FlatSlip]:
    free = [marker for marker in markers if corner_of(marker.id) is not None]
    while len(free) >= 3:
        for group in _groups(free.pop(), free):
            if slip := _laid_flat(picture, group):
                free = [marker for marker in free if marker not in group.values()]
                yield slip
                break


def in_dots(millimeters: object) -> Floats:
    """Convert points of the layout, in millimeters, to pixels of a `FlatSlip`."""
    return (np.asarray(millimeters, np.float32) + MARGIN) * DOTS


def _groups(first: Marker, others: Sequence[Marker]) -> Iterator[dict[int, Marker]]:
    """Yield the sets of three or four markers, by corner, that may be this one's slip, likeliest first."""
    own = corner_of(first.id) or 0
    # One marker is too small to tell the perspective.
    to_slip = np.linalg.lstsq(np.c_[first.corners, np.ones(4)], _CORNERS[own])[0]
    near: list[tuple[float, int, Marker]] = []
    for marker in others:
        corner = corner_of(marker.id) or 0
        off = float(np.linalg.norm(np.r_[marker.corners.mean(0), 1] @ to_slip - _CORNERS[corner].mean(0)))
        if corner != own and off < _FARTHEST:
            near.append((off, corner, marker))
    near.sort(key=lambda found: found[0])
    for size in (3, 2):
        for chosen in combinations(near[:6], size):
            group = {own: first} | {corner: marker for _off, corner, marker in chosen}
            if len(group) > size:
                yield group


def _laid_flat(picture: Gray, group: Mapping[int, Marker]) -> FlatSlip | None:
    """Flatten and decode the slip between these markers. Return None if they make no valid slip."""
    seen = np.concatenate([marker.corners for marker in group.values()])
    printed = in_dots(np.concatenate([_CORNERS[corner] for corner in group]))
    to_flat = cv2.findHomography(seen, printed)[0]
    if to_flat is None:
        return None
    misfit = np.linalg.norm(cv2.perspectiveTransform(seen[None], to_flat)[0] - printed, axis=1)
    if misfit.max() > _WORST_FIT * DOTS:
        return None
    side = np.mean([cv2.arcLength(marker.corners, True) / 4 for marker in group.values()])
    flat = _warped(picture, np.asarray(to_flat, np.float32), float(side) / slip_layout.MARKER)
    paper = _without_ink(flat)
    ink = 1 - flat.astype(np.float32) / paper
    ids = {corner: marker.id for corner, marker in group.items()}
    code = next(filter(None, (decoded(ids, strip) for strip in _strips(ink))), None)
    return FlatSlip(code, tuple(group), flat, paper, ink) if code else None


def _warped(picture: Gray, to_flat: Floats, pixels_a_millimeter: float) -> Gray:
    """Undo the perspective. A sharp picture is warped larger and then shrunk, to keep its thin strokes."""
    times = min(max(round(pixels_a_millimeter / DOTS + 0.2), 1), 6)
    size = ((slip_layout.WIDTH + 2 * MARGIN) * DOTS, (slip_layout.HEIGHT + 2 * MARGIN) * DOTS)
    larger = np.array([(times, 0, (times - 1) / 2), (0, times, (times - 1) / 2), (0, 0, 1)]) @ to_flat
    flat = cv2.warpPerspective(
        picture, larger, (size[0] * times, size[1] * times), borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(cv2.resize(flat, size, interpolation=cv2.INTER_AREA), np.uint8)


def _without_ink(flat: Gray) -> Floats:
    """Estimate the bare paper's shade at every spot, by closing over whatever is dark and narrow."""
    dots = 2
    small = cv2.resize(flat, None, fx=dots / DOTS, fy=dots / DOTS, interpolation=cv2.INTER_AREA)
    disk = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (_WIDEST_INK * dots + 1,) * 2)
    closed = cv2.morphologyEx(cv2.blur(small, (2, 2)), cv2.MORPH_CLOSE, disk)
    return np.maximum(cv2.resize(closed, flat.shape[::-1]).astype(np.float32), 1)


def _strips(ink: Floats) -> Iterator[list[bool]]:
    """Yield two readings of the code strip. Curl moves it, so it is read where its contrast is highest."""
    soft = cv2.blur(
        ink[: (MARGIN + slip_layout.GRID_TOP) * DOTS], ((slip_layout.CELL_WIDTH - 1) * DOTS, 2 * DOTS + 1)
    )
    shifts = np.array(list(product(range(-9, 10), range(-7, 8))))
    spots = in_dots(slip_layout.CELLS).round().astype(int) + shifts[:, None]
    readings = soft[spots[..., 1], spots[..., 0]]
    cells = readings[readings.std(1).argmax()]
    for share in (0.5, 0.3):  # glare may have paled some of the black
        yield [bool(cell > cells.min() + share * np.ptp(cells)) for cell in cells]
