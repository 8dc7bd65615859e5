"""A camera's picture as the room may see it: enough to aim by, and nothing to read."""

from io import BytesIO

from PIL import Image, ImageFilter, ImageOps

_SIZE = (64, 64)  # at most
_WIDEST_MARK = 7  # pixels of that size: a filled box, on a slip held so close that half of it is in view


def silhouette(jpeg: bytes) -> bytes:
    """A small PNG in two shades, of a frame that has been read already."""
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
