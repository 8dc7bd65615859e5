"""Decoding photos, PDFs and camera frames, and scanning them. They stay in memory throughout."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from truehue import limits
from truehue.errors import InputError
from truehue.paper.scanning.marker_finder import Gray, find_markers
from truehue.paper.scanning.scan_result import ScanResult, from_marker_ids
from truehue.paper.scanning.slip_reader import has_cut_slip, read_slips
from truehue.pdf import rendering
from truehue.words import _

_FRAME_MEGAPIXELS = 9  # a 4K camera
_SIGNATURES = {"JPEG": rb"\xff\xd8\xff", "PNG": rb"\x89PNG", "WEBP": rb"RIFF....WEBP"}
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")

_SIZE = (64, 64)  # at most
_WIDEST_MARK = 7  # pixels of that size: a filled box, on a slip held so close that half of it is in view


def read_pictures(
    name: str, data: bytes, advance: Callable[[float], object] = lambda share: None
) -> list[ScanResult]:
    """Scan a photo, or each page of a PDF. The format is told by content, not by `name`.

    After each picture, `advance` is told what share of the file that was.
    """
    if not rendering.is_pdf(data):
        reading = read_photo(name, data)
        advance(1)
        return [reading]
    with _errors_named(name):
        return [
            _read(_("{file}, page {page}", file=name, page=page), picture)
            for page, picture in enumerate(rendering.pictures(data, advance), 1)
        ]


def read_photo(name: str, data: bytes) -> ScanResult:
    with _errors_named(name):
        return _read(name, _decoded(data, limits.PHOTO_MEGABYTES, limits.PHOTO_MEGAPIXELS))


def read_frame(data: bytes) -> ScanResult:
    """Scan one frame of a live camera."""
    return _read(_("Camera"), _decoded(data, limits.FRAME_MEGABYTES, _FRAME_MEGAPIXELS))


def _read(name: str, picture: Gray) -> ScanResult:
    markers = find_markers(picture)
    slips = read_slips(picture, markers)
    seen = from_marker_ids(name, (marker.id for marker in markers), slips)
    return replace(seen, has_cut_slip=has_cut_slip(markers, slips))


@contextmanager
def _errors_named(name: str) -> Iterator[None]:
    """Put the file's name before the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(_("{place}: {sentence}", place=name, sentence=error)) from None


def _decoded(data: bytes, megabytes: int, megapixels: int) -> Gray:
    if len(data) > megabytes * limits.MEGABYTE:
        raise InputError(
            _(
                "A photo can have at most {most} MB, and this has more. Save it at a smaller size.",
                most=megabytes,
            )
        )
    format = _format(data)
    try:
        # Pillow warns of sizes that we allow, and of damaged camera notes that we never read.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=[format]) as image:
            if image.width * image.height > megapixels * 1_000_000:
                raise Image.DecompressionBombError
            return _gray(image)
    except Image.DecompressionBombError:
        raise InputError(
            _(
                "A photo can have at most {most} megapixels, and this has more. Save it at a smaller size.",
                most=megapixels,
            )
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):  # each decoder has its own
        raise InputError(_("This photo is damaged or incomplete. Copy it again, or take another.")) from None


def _format(data: bytes) -> str:
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        try:
            from pillow_heif import register_heif_opener
        except ImportError:
            raise InputError(
                _(
                    "This is a HEIC photo. Save it as JPEG, or install truehue with its extra “heic”, "
                    "which the Windows zip lacks."
                )
            ) from None
        register_heif_opener()
        return "HEIF"
    for format, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return format
    if not data:
        raise InputError(_("This file is empty. Copy it again, or take another photo."))
    raise InputError(_("This is not a JPEG, PNG or WebP photo, nor a PDF. Save it as one of those."))


def _gray(image: Image.Image) -> Gray:
    """Convert an image to 8-bit gray. Its EXIF rotation is ignored, since markers read any way up."""
    image.draft("L", None)  # a JPEG then skips decoding its colors
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        return np.asarray(np.asarray(image) >> 8, np.uint8)
    if image.has_transparency_data:
        gray, opacity = image.convert("RGBA").convert("LA").split()
        image = Image.composite(gray, Image.new("L", image.size, "white"), opacity)
    return np.asarray(image.convert("L"))


def silhouette(jpeg: bytes) -> bytes:
    """Reduce a frame that has been read to a small PNG in two shades.

    The room may see it: it is enough to aim by, and shows no mark.
    """
    with Image.open(BytesIO(jpeg)) as frame:
        frame.draft("L", _SIZE)
        small = ImageOps.contain(frame.convert("L"), _SIZE, Image.Resampling.BOX)
    # Whatever is dark and no wider than a mark takes the shade of the paper around it.
    blank = small.filter(ImageFilter.MaxFilter(_WIDEST_MARK)).filter(ImageFilter.MinFilter(_WIDEST_MARK))
    shades = blank.tobytes()
    middle = (min(shades) + max(shades)) / 2
    file = BytesIO()
    blank.point(lambda shade: 200 if shade > middle else 50).save(file, "PNG")
    return file.getvalue()
