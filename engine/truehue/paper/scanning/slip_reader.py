"""Reading the slips in a picture."""

from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np

from truehue.paper import slip_layout
from truehue.paper.markers import SLIP_IDS
from truehue.paper.scanning.marker_finder import Floats, Gray, Marker
from truehue.paper.scanning.scan_result import Slip
from truehue.paper.scanning.slip_boxes import measure
from truehue.paper.scanning.slip_finder import DOTS, FlatSlip, find_slips, in_dots
from truehue.paper.scanning.slip_marks import marks
from truehue.paper.slip_code import SlipCode


def read_slips(picture: Gray, markers: Sequence[Marker]) -> list[Slip]:
    slips = map(_read, find_slips(picture, markers))
    return sorted(slips, key=lambda slip: (slip.seat, slip.first_round))


def has_cut_slip(markers: Sequence[Marker], slips: Sequence[Slip]) -> bool:
    """Whether a slip's marker is in the picture that belongs to none of the slips that were read."""
    left = Counter(marker.id for marker in markers if marker.id in SLIP_IDS)
    for slip in slips:
        left -= Counter(SlipCode(slip.seat, slip.first_round, slip.rows, due=0).ids)
    return bool(left)


def _read(flat: FlatSlip) -> Slip:
    code, layout = flat.code, slip_layout.layout(flat.code.rows)
    boxes = measure(flat)
    ends = {layout.rows_of(bank)[end] for bank in range(layout.banks) for end in (0, -1)}
    colors = marks(boxes, code.due, ends)
    pieces = {
        column: _piece(flat.picture, layout, boxes.middles, column)
        for column, marked in enumerate(colors)
        if marked is None or len(marked) > 1
    }
    return Slip(
        code.seat,
        code.first_round,
        tuple(colors),
        code.rows,
        pieces,
        is_for_a_game=code.due > 0,
        owner=code.owner,
    )


def _piece(picture: Gray, layout: slip_layout.Layout, middles: Floats, column: int) -> bytes:
    """Cut out the color names and one column as a PNG, with nothing of the other rounds."""
    height = round((layout.rows_a_bank * layout.row_pitch + 6) * DOTS)
    parts = []
    for bank in range(layout.banks):
        rows = layout.rows_of(bank)
        shifts = (middles - in_dots(layout.middles))[rows.start : rows.stop].mean(0)
        names = layout.left(rows[0]) + layout.names_width / 2
        boxes = layout.middle(rows[0], column)[0]
        for x, width, shift in (
            (names, layout.names_width + 2, shifts[0]),
            (boxes, layout.column_pitch, shifts[column]),
        ):
            middle = in_dots((x, slip_layout.GRID_TOP - 5)) + shift + (0, height / 2)
            parts.append(cv2.getRectSubPix(picture, (round(width * DOTS), height), middle.tolist()))
    piece = np.hstack(parts)
    brightened = cv2.convertScaleAbs(piece, alpha=245 / max(float(np.percentile(piece, 90)), 1))
    return cv2.imencode(".png", brightened)[1].tobytes()
