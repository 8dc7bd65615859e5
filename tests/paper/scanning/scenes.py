"""Simulated photos of cards that are cut from the kit's own PDF."""

from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from math import ceil, cos, radians, sin, sqrt

import cv2
import numpy as np
import pypdfium2
from PIL import Image

from truehue.paper.markers import CARD_IDS, ROUND_IDS, TABLE_IDS
from truehue.paper.printing import make_pdf, parts
from truehue.paper.printing.cards import MARKER
from truehue.paper.printing.kit import Kit
from truehue.paper.printing.pages import CARD_GRID
from truehue.pdf.canvas import PRINTER_MARGIN

DOTS = 4  # to a millimeter
PITCH = 94  # millimeters from card to card, so that they lie apart however they are turned


@dataclass(frozen=True)
class Camera:
    """`marker` is a marker's side in pixels before tilt, or as large as fits. `shade` is the light lost."""

    size: tuple[int, int] = (1280, 720)
    marker: float = 150
    tilt: float = 15
    roll: float = 0
    blur: float = 0.6
    noise: float = 3
    shade: float = 0.2
    mirrored: bool = False


def picture(cards, *, round=None, table=None, seed=0, **camera) -> Image.Image:
    """These `Card`s on a desk, 1280 by 720 unless `camera` says otherwise."""
    ids = [CARD_IDS[card] for card in cards] + [ROUND_IDS.get(round), TABLE_IDS.get(table)]
    faces = [face(id) for id in ids if id is not None]
    return photograph(faces, Camera(**camera), np.random.default_rng(seed))[0]


def encoded(image, format="JPEG", **options) -> bytes:
    """A file's bytes. Chromium's fake camera plays a JPEG whose name ends in .mjpeg."""
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def rendered(document, page):
    return np.asarray(document[page].render(scale=DOTS * 25.4 / 72).to_pil().convert("RGB"))


def cut(page):
    return [
        card
        for row in np.array_split(page, CARD_GRID.rows)
        for card in np.array_split(row, CARD_GRID.columns, 1)
    ]


def face(id, paper="a4", ink="color"):
    """The printed card with this marker."""
    kit = _kit_with(id, paper, ink)
    page, place = _contents(kit)[id]
    return _cards(kit, page)[place]


def back(paper="a4", ink="color"):
    return _cards(Kit("colorful", 2, paper, ink, backs=True), 3)[0]


def showing_through(card, strength):
    """A card without a printed back, lying face down."""
    return (255 - (255 - card[:, ::-1]) * strength).astype(np.uint8)


def photograph(cards, camera, rng):
    """The picture, and for each card the shortest side of its marker in pixels."""
    width, height = camera.size
    columns = max(1, ceil(sqrt(len(cards) * width / height)))
    rows = max(1, ceil(len(cards) / columns))
    view = _view(camera, columns * PITCH, rows * PITCH)
    grain = rng.normal(0, 14, (max(height // 40, 1), max(width // 8, 1), 1))
    desk = np.clip(rng.uniform(40, 235) * rng.uniform(0.8, 1, 3) + grain, 0, 255)
    image = cv2.resize(desk.astype(np.uint8), camera.size, interpolation=cv2.INTER_CUBIC)
    sides = []
    for card, spot in zip(cards, rng.permutation(columns * rows), strict=False):
        w, h = card.shape[1] / DOTS, card.shape[0] / DOTS
        lying = np.vstack([cv2.getRotationMatrix2D((w / 2, h / 2), rng.uniform(0, 360), 1), (0, 0, 1)])
        row, column = divmod(spot, columns)
        lying[:2, 2] += ((column + 0.5) * PITCH - w / 2, (row + 0.5) * PITCH - h / 2)
        _paste(image, card, _projected(view @ lying, 0, 0, w, h))
        marker = _projected(view @ lying, w - PRINTER_MARGIN - MARKER, PRINTER_MARGIN, MARKER, MARKER)
        sides.append(float(np.linalg.norm(marker - np.roll(marker, 1, 0), axis=1).min()))

    light = 1 - camera.shade * rng.random((3, 4), np.float32)
    # Toner is not quite black, and paper not quite white.
    seen = (image * np.float32(0.8) + 30) * cv2.resize(light, camera.size)[..., None]
    seen = cv2.GaussianBlur(seen, (0, 0), camera.blur)
    seen += camera.noise * rng.standard_normal((height, width, 1), np.float32)
    seen = np.clip(seen, 0, 255).astype(np.uint8)
    return Image.fromarray(seen[:, ::-1] if camera.mirrored else seen), sides


def _view(camera, w, h):
    """From millimeters on the desk to pixels, for a camera that takes in all of w by h."""
    tilt, distance = radians(camera.tilt), 1.3 * max(w, h)
    rolled = np.vstack([cv2.getRotationMatrix2D((w / 2, h / 2), camera.roll, 1), (0, 0, 1)])
    rolled[:2, 2] -= (w / 2, h / 2)
    view = np.array([(1, 0, 0), (0, cos(tilt), 0), (0, -sin(tilt) / distance, 1)]) @ rolled
    corners = _projected(view, 0, 0, w, h)
    scale = min(camera.marker / MARKER, *(camera.size / np.ptp(corners, axis=0)))
    x, y = (camera.size - scale * (corners.min(0) + corners.max(0))) / 2
    return np.array([(scale, 0, x), (0, scale, y), (0, 0, 1)]) @ view


def _projected(matrix, x, y, w, h):
    return cv2.perspectiveTransform(np.float32([[(x, y), (x + w, y), (x + w, y + h), (x, y + h)]]), matrix)[0]


def _paste(image, card, corners):
    """Drawn at twice the size and then shrunk, as a sensor's pixels average the light that falls on them."""
    x, y, w, h = cv2.boundingRect(np.clip(corners, 0, np.subtract(image.shape[1::-1], 1)).astype(np.float32))
    shrink = min(1.0, 2 * float(np.linalg.norm(corners[1] - corners[0])) / card.shape[1])
    card = cv2.resize(card, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    flat = _projected(np.eye(3), 0, 0, *card.shape[1::-1])
    matrix = cv2.getPerspectiveTransform(flat, np.float32(2 * (corners - (x, y))))
    patch = cv2.resize(image[y : y + h, x : x + w], (2 * w, 2 * h), interpolation=cv2.INTER_NEAREST)
    cv2.warpPerspective(card, matrix, (2 * w, 2 * h), patch, borderMode=cv2.BORDER_TRANSPARENT)
    image[y : y + h, x : x + w] = cv2.resize(patch, (w, h), interpolation=cv2.INTER_AREA)


def _kit_with(id, paper, ink):
    if id in TABLE_IDS.values():
        return Kit("true-colors", 60, paper, ink, tables=(3,) * 20)
    return Kit("true-colors", 6, paper, ink) if 900 <= id < 924 else Kit("colorful", 60, paper, ink)


@cache
def _document(kit):
    return pypdfium2.PdfDocument(make_pdf(kit))


@cache
def _contents(kit):
    """The page and the place on it, by marker."""
    sheets = enumerate((sheet for part in parts(kit).values() for sheet in part), 1)
    return {card.marker: (page, place) for page, sheet in sheets for place, card in enumerate(sheet.faces)}


@lru_cache(maxsize=300)
def _cards(kit, page):
    return cut(rendered(_document(kit), page))
