import hashlib
import subprocess
import sys

import numpy as np
import pytest

from truehue.paper.marker_patterns import cells
from truehue.paper.markers import CARD_IDS, CARDS, IDS, ROUNDS, SLIP_IDS, TABLES, Card
from truehue.paper.scanning.scan_result import from_marker_ids


@pytest.mark.parametrize(
    ("id", "card"),
    [
        (0, Card("color", 1, "Red")),
        (14, Card("color", 1, "Gold")),
        (90, Card("color", 7, "Red")),
        (794, Card("color", 53, "Gold")),
        (899, Card("color", 60, "Gold")),
        (900, Card("guess", 1, "most")),
        (901, Card("guess", 1, "some")),
        (902, Card("guess", 1, "none")),
        (903, Card("vote", 1, None)),
        (904, Card("guess", 2, "most")),
        (923, Card("vote", 6, None)),
    ],
)
def test_a_card_keeps_its_id(id, card):
    assert (CARDS[id], CARD_IDS[card]) == (card, id)


def test_the_colors_keep_their_order():
    names = " ".join(CARDS[id].value for id in range(15, 30))
    assert names == "Red Orange Yellow Lime Green Sky Blue Purple Pink Brown Black Gray White Silver Gold"


def test_round_and_table_cards_keep_their_ids_and_949_stays_unused():
    assert (ROUNDS[924], ROUNDS[935], TABLES[950], TABLES[969]) == (1, 12, 1, 20)
    assert list(IDS) == [*range(936), *range(950, 970)]


def test_the_markers_keep_their_looks_whatever_the_version_of_opencv():
    assert hashlib.sha256(b"".join(cells(id).tobytes() for id in IDS)).hexdigest()[:16] == "22aaea3e9dfb17a8"


def test_no_slips_marker_is_near_any_markers_mirror_image():
    assert list(SLIP_IDS) == [*range(937, 947), *range(970, 1000)]
    mirrored = np.array([np.rot90(cells(id)[::-1], turn) for id in (*IDS, *SLIP_IDS) for turn in range(4)])
    assert min((mirrored != cells(id)).sum((1, 2)).min() for id in SLIP_IDS) >= 5


def test_a_reading_as_json_lists_every_vote():
    assert from_marker_ids("a.jpg", [903, 924, 90, 903]).as_json() == {
        "photo": "a.jpg",
        "round": 1,
        "table": None,
        "cards": [
            {"kind": "color", "seat": 7, "value": "Red"},
            {"kind": "vote", "seat": 1, "value": None},
            {"kind": "vote", "seat": 1, "value": None},
        ],
        "slips": [],
    }


def test_two_round_or_table_cards_name_none():
    both = from_marker_ids("a.jpg", [924, 925, 950, 951])
    assert (both.rounds, both.round, both.tables, both.table) == ((1, 2), None, (1, 2), None)


def test_counting_sheets_and_entering_cards_load_neither_opencv_nor_fpdf():
    code = """
import sys, truehue.paper.scanning.cards_to_entries
from truehue.paper.printing import notes, sheets
from truehue.paper.printing.kit import Kit
sheets(Kit("colorful", 30)), notes(Kit("slips", 30))
assert not {"cv2", "fpdf", "uharfbuzz"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
