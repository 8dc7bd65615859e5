"""Simulated pictures of slips that are cut from the kit's own PDF, and marked.

    slip_picture(kit_for(game, "slips"), seat=7, marks=["Red", ("Sky", "Gold"), (), None, 4])

has a tick for Red, two ticks, an empty column, one that no reader can be sure of, and the fifth color.
"""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from math import ceil, sqrt

import cv2
import numpy as np
import pypdfium2
from PIL import Image

from tests.paper.scanning.handwriting import DOTS, PEN, Writer
from truehue.paper import slip_layout
from truehue.paper.printing import make_pdf, parts
from truehue.paper.printing.pages import AnswerSlips


@dataclass(frozen=True)
class Camera:
    """`height` is a slip's in pixels, or as much as fits. `curl` is millimeters, and angles are degrees."""

    size: tuple[int, int] = (1280, 720)
    height: float = 600
    tilt: float = 8
    roll: float = 3
    curl: float = 1
    blur: float = 0.7
    noise: float = 2
    shade: float = 0.2
    glare: float = 0
    mirrored: bool = False


def slip_picture(kit, seat, marks, *, first_round=1, seed=0, **camera) -> Image.Image:
    """One slip held up to a camera, 1280 by 720 unless `camera` says otherwise."""
    return held_up([marked(kit, seat, marks, first_round=first_round, seed=seed)], seed=seed, **camera)


def marked(kit, seat, marks, *, first_round=1, seed=0, pen=PEN, shape="tick"):
    """A slip for `held_up` or `copied`. Each of `marks` is a color's name or position, a tuple, or None."""
    slip = Sheet(kit, seat, first_round, pen, np.random.default_rng(seed), sloppiness=0.5)
    names = [color.name for color in kit.colors]
    for column, colors in enumerate(marks):
        if colors is None:  # more ticks than any game allows
            colors = tuple(row % len(names) for row in range(2 * column, 2 * column + 3))
        for color in colors if isinstance(colors, tuple | list) else [colors]:
            slip.mark(names.index(color) if isinstance(color, str) else color, column, shape)
    return slip.paper


class Sheet:
    """One slip, cut out, to write on. `paper` has shades from 0 to 1."""

    def __init__(self, kit, seat, first_round, pen, rng, sloppiness=1.0):
        self.paper = printed(kit, seat, first_round) / np.float32(255)
        self.size = np.array(self.paper.shape[1::-1]) / DOTS
        self.origin = (self.size - (slip_layout.WIDTH, slip_layout.HEIGHT)) / 2
        self.covered = np.zeros(self.paper.shape[:2], bool)  # by a thumb
        self.layout = slip_layout.layout(len(kit.colors))
        self.writer, self.rng = Writer(self.paper, pen, rng, sloppiness), rng

    def middle(self, row, column):
        return self.origin + self.layout.middle(row, column)

    def mark(self, row, column, shape="tick"):
        self.writer.mark(shape, self.middle(row, column), (self.layout.box_width, slip_layout.BOX_HEIGHT))

    def strike(self, row, *, whole, zigzag=0.0):
        """A line through a color's name, or through its whole row."""
        left, y = self.origin[0] + self.layout.left(row), self.middle(row, 0)[1]
        end = self.middle(row, 4)[0] + 2 if whole else left + self.layout.names_width
        start = left + self.layout.names_width * self.rng.uniform(0, 0.5)
        self.writer.line((start, y), (end + self.rng.uniform(0, 5), y), zigzag)

    def thumb(self, tip):
        """A thumb of any shade, with its nail and its shadow, from the nearest edge to this point."""
        gaps = [*tip, *(self.size - tip)]
        outward = np.radians((180, 270, 0, 90)[int(np.argmin(gaps))] + self.rng.uniform(-30, 30))
        way, radius = np.array((np.cos(outward), np.sin(outward))), self.rng.uniform(7.5, 10)
        skin = self.rng.uniform(0.25, 1) * np.array((0.94, 0.76, 0.65), np.float32)

        def cover(start, length, radius, softness):
            ends = [
                ((tip + way * along) * DOTS / 2).astype(int).tolist() for along in (start, start + length)
            ]
            mask = np.zeros(np.array(self.paper.shape[:2]) // 2, np.float32)
            cv2.line(mask, *ends, 1, round(radius * DOTS))
            return cv2.resize(cv2.GaussianBlur(mask, (0, 0), softness), self.paper.shape[1::-1])[..., None]

        self.paper *= 1 - 0.35 * cover(radius, 80, radius + 1, 5)
        thumb = cover(radius, 80, radius, 0.7)
        self.covered |= thumb[..., 0] > 0.5
        self.paper += (skin - self.paper) * thumb
        self.paper += (skin * 0.8 + 0.18 - self.paper) * cover(radius - 1, 5, radius * 0.6, 1)


def printed(kit, seat, first_round=1):
    page, place = _places(kit)[seat, first_round]
    halves = np.array_split(_page(kit, page), 2)
    return np.array_split(halves[place // 2], 2, axis=1)[place % 2]


def held_up(slips, *, seed=0, **camera) -> Image.Image:
    """These slips side by side, in front of a room."""
    camera, rng = Camera(**camera), np.random.default_rng(seed)
    width, height = camera.size
    room = rng.uniform(0.1, 0.8) * rng.uniform(0.5, 1.2, (9, 16, 1)) * rng.uniform(0.8, 1, 3)
    image = cv2.resize(room.astype(np.float32), camera.size, interpolation=cv2.INTER_NEAREST)
    rows = max(1, round(sqrt(len(slips) * height / width / 1.4)))
    columns = max(1, ceil(len(slips) / rows))
    cell = np.array((width / columns, height / rows))
    for index, slip in enumerate(slips):
        _paste(image, slip, cell * (index % columns, index // columns), cell, camera, rng)

    light = cv2.resize(1 - camera.shade * rng.random((3, 4), np.float32), camera.size)
    # Toner is not quite black, and paper not quite white.
    seen = cv2.GaussianBlur((image * 200 + 25) * light[..., None], (0, 0), camera.blur)
    seen += camera.noise * rng.standard_normal((height, width, 1), np.float32)
    seen = np.clip(seen, 0, 255).astype(np.uint8)
    return Image.fromarray(seen[:, ::-1] if camera.mirrored else seen)


def copied(slips, *, seed=0, dpi=200, skew=3.0, shrunk=1.0) -> Image.Image:
    """A copier's A4 page in gray, of one slip or of up to four. It whitens the paper, as copiers do."""
    rng = np.random.default_rng(seed)
    height, width = np.max([slip.shape[:2] for slip in slips], axis=0)
    sheet = np.ones((2 * height, 2 * width), np.float32)
    for index, slip in enumerate(slips):
        top, left = index // 2 * height, index % 2 * width
        sheet[top : top + slip.shape[0], left : left + slip.shape[1]] = slip.mean(2)
    turn = rng.uniform(-skew, skew) + rng.choice([0, 180])
    size = (round(230 / 25.4 * dpi), round(310 / 25.4 * dpi))
    lying = cv2.getRotationMatrix2D((float(width), float(height)), turn, shrunk * dpi / 25.4 / DOTS)
    lying[:, 2] += np.array(size) / 2 - (width, height)
    page = cv2.warpAffine(cv2.GaussianBlur(sheet, (0, 0), 0.8), lying, size, borderValue=1)
    page += 0.01 * rng.standard_normal(page.shape, np.float32)
    return Image.fromarray(np.clip((page - 0.1) * 255 / rng.uniform(0.82, 0.9), 0, 255).astype(np.uint8))


def cut_off(slip, top=0, bottom=0):
    """As a printer leaves it whose paper is too short, by so many millimeters."""
    margin = (len(slip) - slip_layout.HEIGHT * DOTS) / 2
    slip = slip.copy()
    slip[: round(margin + top * DOTS)] = 1
    slip[len(slip) - round(margin + bottom * DOTS) :] = 1
    return slip


def as_pdf(pages, dpi=200) -> bytes:
    file = BytesIO()
    pages[0].save(file, "PDF", save_all=True, append_images=pages[1:], resolution=dpi, quality=60)
    return file.getvalue()


def _paste(image, slip, corner, cell, camera, rng):
    """The slip is bent, tilted and turned, and seen from 35 cm. It is drawn in pieces, twice as large."""
    pieces = 8
    height, width = slip.shape[:2]
    u, v = np.meshgrid(*[np.linspace(-1, 1, pieces + 1)] * 2)
    bend, lean = rng.uniform(0, np.pi), rng.uniform(0, 2 * np.pi)
    across = (u * np.cos(bend) + v * np.sin(bend)) / (abs(np.cos(bend)) + np.sin(bend))
    depth = camera.curl * rng.choice([-1, 1]) * across**2
    points = np.dstack([u * width / 2 / DOTS, v * height / 2 / DOTS, depth])
    for axis in (camera.tilt * np.array((np.cos(lean), np.sin(lean), 0)), np.array((0, 0, camera.roll))):
        points = points @ cv2.Rodrigues(np.radians(axis))[0].T
    seen = points[..., :2] / (1 + points[..., 2:] / 350)
    seen -= seen.min((0, 1))
    scale = min(camera.height * DOTS / height, *((cell - 8) / seen.max((0, 1))))
    seen *= scale
    w, h = np.ceil(seen.max((0, 1))).astype(int)
    x, y = (corner + (cell - (w, h)) * rng.uniform(0.3, 0.7, 2)).astype(int)

    if camera.glare:
        spot, reach = rng.uniform(-0.9, 0.9, 2), rng.uniform(10, 30) * DOTS
        across, down = (
            np.linspace(-1, 1, n) * n / 2 - at * n / 2 for n, at in zip((width, height), spot, strict=True)
        )
        sheen = camera.glare * np.outer(np.exp(-((down / reach) ** 2)), np.exp(-((across / reach) ** 2)))
        slip = slip + ((1.25 - slip) * sheen[..., None]).astype(np.float32)
    shrink = min(1, 2 * scale / DOTS)
    slip = cv2.resize(slip, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    flat = (np.dstack([u, v]) + 1) / 2 * slip.shape[1::-1] - 0.5
    source = np.full((2 * h, 2 * w, 2), -9, np.float32)
    for row, column in np.ndindex(pieces, pieces):
        around = ([row, row, row + 1, row + 1], [column, column + 1, column + 1, column])
        quad = np.float32(2 * seen[around])
        left, top = quad.min(0).astype(int)
        part = source[top : ceil(quad[:, 1].max()) + 1, left : ceil(quad[:, 0].max()) + 1]
        quad -= (left, top)
        mask = cv2.fillConvexPoly(np.zeros(part.shape[:2], np.uint8), quad.round().astype(np.int32), 1)
        back = cv2.getPerspectiveTransform(quad, np.float32(flat[around]))
        pixels = np.dstack(np.indices(mask.shape, np.float32)[::-1])
        np.copyto(part, cv2.perspectiveTransform(pixels, back), where=mask[..., None] > 0)
    patch = cv2.resize(image[y : y + h, x : x + w], (2 * w, 2 * h), interpolation=cv2.INTER_NEAREST)
    cv2.remap(slip, source, None, cv2.INTER_LINEAR, patch, cv2.BORDER_TRANSPARENT)
    image[y : y + h, x : x + w] = cv2.resize(patch, (w, h), interpolation=cv2.INTER_AREA)


@lru_cache(maxsize=40)
def _document(kit):
    return pypdfium2.PdfDocument(make_pdf(kit))


@lru_cache(maxsize=40)
def _places(kit):
    """The page and the place on it, by seat and first round."""
    sheets = enumerate((sheet for part in parts(kit).values() for sheet in part), 1)
    return {
        (slip.code.seat, slip.code.first_round): (page, place)
        for page, sheet in sheets
        if isinstance(sheet, AnswerSlips)
        for place, slip in enumerate(sheet.slips)
    }


@lru_cache(maxsize=64)
def _page(kit, page):
    return np.asarray(_document(kit)[page].render(scale=DOTS * 25.4 / 72).to_pil().convert("RGB"))
