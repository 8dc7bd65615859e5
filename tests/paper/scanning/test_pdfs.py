from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import pytest
from fpdf import FPDF
from PIL import Image

from tests.paper.scanning.scenes import encoded
from truehue.errors import InputError
from truehue.paper.scanning.photos import read_frame, read_pictures
from truehue.pdf import rendering


def blank(pages=1, size=(200, 10), **passwords):
    pdf = FPDF(format=size)
    if passwords:
        pdf.set_encryption(**passwords)
    for _page in range(pages):
        pdf.add_page()
    return bytes(pdf.output())


@pytest.mark.parametrize(
    ("make", "message"),
    [
        pytest.param(lambda: blank(301), "at most 300 pages, and this has 301", id="pages"),
        pytest.param(lambda: blank(size=(200, 90_000)), "Page 1 is over 5 meters", id="huge"),
        pytest.param(lambda: blank() + bytes(50 * 1024 * 1024), "at most 50 MB", id="heavy"),
        pytest.param(lambda: blank(owner_password="a", user_password="b"), "is locked", id="locked"),
        pytest.param(lambda: blank()[:300], "damaged or incomplete", id="cut off"),
        pytest.param(lambda: b"%PDF-1.4", "damaged or incomplete", id="only its first line"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(make, message):
    with pytest.raises(InputError, match=rf"^a\.pdf: .*{message}"):
        read_pictures("a.pdf", make())


@pytest.mark.parametrize("size", [(5000, 100), (0.1, 5000), (1, 0.02)])
def test_a_page_of_any_allowed_size_becomes_a_picture_of_one_size(size):
    (picture,) = rendering.pictures(blank(size=size))
    assert max(picture.shape) == pytest.approx(1800, abs=1)


def test_a_pdf_that_only_forbids_changes_is_read():
    assert len(read_pictures("a.pdf", blank(2, owner_password="a"))) == 2


def test_a_damaged_pdf_is_read_or_refused():
    rng, whole = Random(0), blank(2)
    for _attempt in range(60):
        data, start = bytearray(whole), rng.randrange(8, len(whole))
        data[start : start + rng.choice([1, 4, 200])] = rng.randbytes(rng.choice([0, 1, 4]))
        with suppress(InputError):
            assert not any(reading.slips for reading in read_pictures("a.pdf", bytes(data)))


def test_several_windows_may_read_at_once():
    files = [blank(pages) for pages in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda data: len(read_pictures("a", data)), files)) == list(range(1, 9))


def test_a_camera_frame_has_limits_of_its_own():
    with pytest.raises(InputError, match="at most 4 MB"):
        read_frame(b"\xff\xd8\xff" + bytes(4 * 1024 * 1024))
    with pytest.raises(InputError, match="at most 9 megapixels"):
        read_frame(encoded(Image.new("1", (4000, 3000)), "PNG"))
