"""Reading a photo. It stays in memory throughout."""

import re
import warnings
from io import BytesIO

import numpy as np
from PIL import Image

from truehue import limits
from truehue.errors import InputError
from truehue.paper.finder import Gray, find_markers
from truehue.paper.markers import Reading, reading
from truehue.words import _

_SIGNATURES = {"JPEG": rb"\xff\xd8\xff", "PNG": rb"\x89PNG", "WEBP": rb"RIFF....WEBP"}
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")


def read_photo(name: str, data: bytes) -> Reading:
    """The cards in a photo. `name` is for the messages: the format is told by content."""
    try:
        picture = _decoded(data)
    except InputError as error:
        raise InputError(_("{place}: {sentence}", place=name, sentence=error)) from None
    return reading(name, find_markers(picture))


def _decoded(data: bytes) -> Gray:
    if len(data) > limits.PHOTO_MEGABYTES * limits.MEGABYTE:
        raise InputError(
            _(
                "A photo can have at most {most} MB, and this has more. Save it at a smaller size.",
                most=limits.PHOTO_MEGABYTES,
            )
        )
    format = _format(data)
    try:
        # Pillow warns of sizes that we allow, and of damaged camera notes that we never read.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=[format]) as image:
            if image.width * image.height > limits.PHOTO_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            return _gray(image)
    except Image.DecompressionBombError:
        raise InputError(
            _(
                "A photo can have at most {most} megapixels, and this has more. Save it at a smaller size.",
                most=limits.PHOTO_MEGAPIXELS,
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
                    "This is a HEIC photo, which needs truehue’s extra “heic”. "
                    'Install it with pip install ".[heic]" in truehue’s folder, or save the photo as JPEG.'
                )
            ) from None
        register_heif_opener()
        return "HEIF"
    for format, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return format
    if not data:
        raise InputError(_("This file is empty. Copy it again, or take another photo."))
    raise InputError(_("This is not a JPEG, PNG or WebP photo. Save it as one of those."))


def _gray(image: Image.Image) -> Gray:
    """Which way is up does not matter, so the camera's note on that is not needed."""
    image.draft("L", None)  # a JPEG then skips decoding its colors
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        return np.asarray(np.asarray(image) >> 8, np.uint8)
    if image.has_transparency_data:
        gray, opacity = image.convert("RGBA").convert("LA").split()
        image = Image.composite(gray, Image.new("L", image.size, "white"), opacity)
    return np.asarray(image.convert("L"))
