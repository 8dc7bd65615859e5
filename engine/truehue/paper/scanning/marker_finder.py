"""Finding the markers in a picture.

OpenCV finds the squares. Their cells are then compared with our markers here, as shades of gray: so a
blurred cell counts for little rather than as wrong, and a mirrored picture needs no second search.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray

from truehue.paper.marker_patterns import CELLS, cells
from truehue.paper.markers import IDS, SLIP_IDS

Gray = NDArray[np.uint8]
Floats = NDArray[np.float32]

_IDS = (*IDS, *SLIP_IDS)
_SMALLEST_SIDE = 14  # pixels
_SHRINK = 3
_TILE = 800
_OVERLAP = 160  # a marker too large to lie whole in one tile is found at the next scale
_SAMPLES = 4  # along a cell's side
_LEAST_LIKENESS = 0.85  # no two of our markers are more alike than 0.57, or 0.78 with one of them mirrored
_LEAST_LEAD = 0.1
# Print that shows through a face-down card is a perfect mirrored marker, only pale.
_PALEST_BLACK = 0.7


@dataclass(frozen=True, eq=False)
class Marker:
    """A marker that was found. Its `corners` are in the picture, clockwise from the top left as printed."""

    likeness: float
    id: int
    corners: Floats


def find_markers(picture: Gray) -> list[Marker]:
    """Find every marker, once for each place where it lies."""
    squares = [square for tile in _tiles(picture) for square in _squares(*tile)]
    unmirrored, mirrored = (_best_at_each_place(_matches(squares, mirrored=way)) for way in (False, True))
    # Some markers nearly equal another one's mirror image, so the picture as a whole decides its way.
    lead = sum(match.likeness for match in unmirrored) - sum(match.likeness for match in mirrored)
    if abs(lead) < _LEAST_LEAD:
        return [match for match in unmirrored if match.id in {other.id for other in mirrored}]
    return unmirrored if lead > 0 else mirrored


def _tiles(picture: Gray) -> Iterator[tuple[Gray, tuple[int, int], int]]:
    """Yield parts of the picture at ever smaller scales, each with its origin and its scale.

    A close, soft marker has sharp edges only at a small scale. And OpenCV compares every square that it finds
    with every other, which for a whole photo of a checked tablecloth would take minutes.
    """
    scale = 1
    while min(picture.shape) >= 2 * _SMALLEST_SIDE:
        for y, x in product(*(range(0, max(length - _OVERLAP, 1), _TILE) for length in picture.shape)):
            yield picture[y : y + _TILE + _OVERLAP, x : x + _TILE + _OVERLAP], (x, y), scale
        smaller = cv2.resize(picture, None, fx=1 / _SHRINK, fy=1 / _SHRINK, interpolation=cv2.INTER_AREA)
        picture, scale = np.asarray(smaller), scale * _SHRINK


def _squares(picture: Gray, origin: tuple[int, int], scale: int) -> Iterator[tuple[Floats, Floats]]:
    """Yield the corners and the inner cells of everything that has a dark border, as a marker does."""
    settings = cv2.aruco.DetectorParameters()
    settings.minMarkerPerimeterRate = 4 * _SMALLEST_SIDE / max(picture.shape)
    settings.adaptiveThreshWinSizeMin = 7
    settings.adaptiveThreshWinSizeMax = 19
    settings.adaptiveThreshWinSizeStep = 12
    settings.polygonalApproxAccuracyRate = 0.05
    settings.minMarkerDistanceRate = 0.01  # or the card's own outline would stand in for its marker
    found, _, others = cv2.aruco.ArucoDetector(_ANY, settings).detectMarkers(picture)
    side = CELLS * _SAMPLES
    flat = np.array([(0, 0), (side, 0), (side, side), (0, side)], np.float32) - 0.5
    for (corners,) in (*found, *others):
        view = cv2.warpPerspective(picture, cv2.getPerspectiveTransform(corners, flat), (side, side))
        shades = view.reshape(CELLS, _SAMPLES, CELLS, _SAMPLES)[:, 1:-1, :, 1:-1].mean((1, 3), np.float32)
        inner = shades[1:-1, 1:-1]
        border = (shades.sum() - inner.sum()) / (shades.size - inner.size)
        white = np.sort(inner, None)[-8:].mean()
        if border < _PALEST_BLACK * white and border < inner.mean():
            yield (corners + np.array(origin, np.float32) + 0.5) * scale - 0.5, inner


def _matches(squares: list[tuple[Floats, Floats]], *, mirrored: bool) -> Iterator[Marker]:
    for corners, inner in squares:
        likeness = (_MIRRORED if mirrored else _CODES) @ _normalized(inner)
        if likeness[best := int(likeness.argmax())] >= _LEAST_LIKENESS:
            index, turn = divmod(best, 4)
            seen = np.roll(corners, turn, axis=0)
            yield Marker(float(likeness[best]), _IDS[index], seen[::-1].copy() if mirrored else seen)


def _best_at_each_place(matches: Iterator[Marker]) -> list[Marker]:
    """Keep the best of the matches that overlap. Tiles and scales find one marker several times."""
    kept: list[Marker] = []
    for match in sorted(matches, key=lambda match: -match.likeness):
        center = match.corners.mean(0).tolist()
        if all(cv2.pointPolygonTest(other.corners, center, False) < 0 for other in kept):
            kept.append(match)
    return kept


def _normalized(shades: NDArray[np.generic]) -> Floats:
    """Scale shades to a mean of 0 and a length of 1.

    The dot product of two of these is their correlation, which neither light nor contrast changes.
    """
    values = shades.astype(np.float32).ravel()
    values -= values.mean()
    return values / max(float(np.linalg.norm(values)), 1e-6)


def _codes(*, mirrored: bool) -> Floats:
    """The inner cells of every marker, in each of its four turns."""
    codes = []
    for id in _IDS:
        inner = cells(id)[1:-1, 1:-1]
        seen = np.flipud(inner) if mirrored else inner
        codes += [_normalized(np.rot90(seen, turn)) for turn in range(4)]
    return np.array(codes)


_CODES, _MIRRORED = _codes(mirrored=False), _codes(mirrored=True)
# The detector needs a dictionary, and is fastest with one of a single marker.
_ANY = cv2.aruco.extendDictionary(1, CELLS - 2)
