import struct
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

from tests.paper.scanning import scenes
from tests.paper.scanning.scenes import Camera, encoded, picture
from truehue.errors import InputError
from truehue.paper.markers import CARDS, Card
from truehue.paper.scanning.photos import read_photo
from truehue.paper.scanning.scan_result import ScanResult
from truehue.rules.palette import STANDARD

LAID = (Card("color", 1, "Red"), Card("color", 2, "White"), Card("color", 7, "Black"))


@pytest.fixture(scope="module")
def photo():
    return picture(LAID, round=2, table=3, size=(400, 300))


def cards_in(image, format="PNG", **options):
    return read_photo("a", encoded(image, format, **options)).cards


def png_header(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    size = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + size) + chunk(b"IDAT")


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_read_whatever_its_name_says(photo, format):
    assert read_photo("a.txt", encoded(photo, format)) == ScanResult("a.txt", (2,), (3,), LAID)


@pytest.mark.parametrize("way", Image.Transpose)
def test_a_photo_may_be_turned_or_mirrored(photo, way):
    assert cards_in(photo.transpose(way)) == LAID


@pytest.mark.parametrize(
    ("mode", "format"), [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "WEBP")]
)
def test_any_color_mode_will_do(photo, mode, format):
    assert cards_in(photo.convert(mode, dither=Image.Dither.NONE), format) == LAID


def test_sixteen_bits_are_not_clipped(photo):
    assert cards_in(Image.fromarray(np.asarray(photo.convert("L"), np.uint16) * 257)) == LAID


def test_what_is_transparent_counts_as_white_paper(photo):
    ink = Image.new("RGBA", photo.size, "black")
    ink.putalpha(photo.convert("L").point(lambda shade: 255 - shade))
    assert cards_in(ink) == LAID


@pytest.mark.parametrize("id", [794, 622, 807, 632, 653, 239, 908])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_lone_marker_that_resembles_a_mirrored_one_is_read_right(id, mirrored):
    assert cards_in(picture([CARDS[id]], size=(200, 200), mirrored=mirrored)) == (CARDS[id],)


def test_cards_that_were_printed_by_an_earlier_release_are_read():
    sheet = (Path(__file__).parent / "fixtures" / "cards-1.png").read_bytes()
    assert read_photo("a", sheet).cards == tuple(Card("color", 2, color.name) for color in STANDARD)


def test_votes_are_counted_by_where_they_lie():
    votes = (Card("vote", 1, None),) * 9 + (Card("vote", 4, None),) * 3
    assert cards_in(picture(votes), "JPEG") == votes


@pytest.mark.slow
def test_small_markers_are_read_all_over_a_large_photo():
    cards = tuple(CARDS[15 * seat + seat % 15] for seat in range(60))
    assert cards_in(picture(cards, size=(2400, 1800), marker=30), "JPEG") == cards


def test_a_close_and_soft_marker_is_read():
    assert cards_in(picture(LAID[:1], size=(1600, 1200), marker=400, blur=8), "JPEG") == LAID[:1]


def test_cards_that_lie_face_down_are_not_read_through_the_paper():
    down = [scenes.showing_through(scenes.face(id), 0.25) for id in (1, 2, 3)]
    image, _ = scenes.photograph([scenes.face(0), scenes.back(), *down], Camera(), np.random.default_rng(0))
    assert cards_in(image, "JPEG") == (CARDS[0],)


@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (28, 28), (640, 480)])
def test_an_empty_picture_has_no_cards(size):
    assert read_photo("a", encoded(Image.new("L", size), "PNG")) == ScanResult("a", (), (), ())


def test_heic_is_read_with_its_extra(photo):
    pytest.importorskip("pillow_heif").register_heif_opener()
    data = encoded(photo, "HEIF")
    assert read_photo("a.heic", data).cards == LAID
    with pytest.raises(InputError, match="damaged"):
        read_photo("a.heic", data[: len(data) // 2])


def test_heic_without_its_extra_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(InputError, match=r"^a\.heic: .*extra “heic”"):
        read_photo("a.heic", b"\0\0\0\x18ftypheic" + bytes(100))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(b"", "is empty", id="empty"),
        pytest.param(b"PK\3\4", "not a JPEG, PNG or WebP", id="document"),
        pytest.param(b"RIFF\0\0\0\0WAVEfmt ", "not a JPEG, PNG or WebP", id="sound"),
        pytest.param(png_header(11_000, 10_001), "at most 110 megapixels", id="large"),
        pytest.param(png_header(60_000, 60_000), "at most 110 megapixels", id="huge"),
        pytest.param(png_header(11_000, 10_000), "damaged", id="largest"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(data, message):
    with pytest.raises(InputError, match=rf"^a\.jpg: .*{message}"):
        read_photo("a.jpg", data)


def test_a_file_of_over_50_megabytes_is_refused():
    with pytest.raises(InputError, match="at most 50 MB"):
        read_photo("a.jpg", bytes(50 * 1024 * 1024 + 1))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_half_a_photo_is_refused_rather_than_half_read(photo, format):
    data = encoded(photo, format)
    with pytest.raises(InputError, match="damaged or incomplete"):
        read_photo("a", data[: len(data) // 2])


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_damaged_photo_is_read_or_refused_and_gives_no_wrong_card(photo, format):
    rng, whole = Random(format), encoded(photo, format)
    for _ in range(120):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 4)):
            start = rng.randrange(rng.choice([40, 700, len(data)]))
            length = rng.choice([1, 1, 4, 200])
            data[start : start + length] = rng.randbytes(rng.choice([0, length, length]))
        with suppress(InputError):
            assert set(read_photo("a", bytes(data)).cards) <= set(LAID)
