"""Simulated marks of pens and pencils. Lengths are millimeters."""

from dataclasses import dataclass

import cv2
import numpy as np

DOTS = 8  # to a millimeter


@dataclass(frozen=True)
class Pen:
    """`darkness` is the share of the light that a stroke takes away, and `grain` how much that varies."""

    width: float = 0.5
    darkness: float = 0.8
    grain: float = 0.1


PEN = Pen()
PENCIL = Pen(0.55, 0.5, 0.3)
FAINT_PENCIL = Pen(0.45, 0.27, 0.35)

# Strokes in a box that reaches from -1 to 1 each way, with y downward.
SHAPES = {
    "tick": [[(-0.8, -0.1), (-0.25, 0.7), (0.95, -1.1)]],
    "cross": [[(-0.8, -0.85), (0.8, 0.85)], [(0.8, -0.85), (-0.8, 0.85)]],
    "ring": [[(1.7 * np.cos(turn), 1.45 * np.sin(turn)) for turn in np.linspace(0, 6.5, 24)]],
}


class Writer:
    """Writes on `paper`, an array of shades from 0 to 1. A usual hand has a `sloppiness` of 1."""

    def __init__(self, paper, pen, rng, sloppiness=1.0):
        self.paper, self.pen, self.rng, self.sloppiness = paper, pen, rng, sloppiness

    def mark(self, shape, middle, size):
        """A tick, cross, ring or fill; or one that is "taken back" by filling, or "rubbed out"."""
        if shape == "taken back":
            self.mark("tick", middle, size)
            shape = "fill"
        if shape.startswith("rubbed out"):
            strokes = self._placed(shape.removeprefix("rubbed out").strip() or "tick", middle, size)
            self._draw(strokes, left=self.rng.uniform(0.08, 0.28), smear=0.35)
        else:
            self._draw(self._placed(shape, middle, size))

    def line(self, start, end, zigzag=0.0):
        """As through a row, by a hand that drifts."""
        xs = np.arange(start[0], end[0], 1.5)
        drift = np.linspace(*self.rng.normal(0, 0.6 * self.sloppiness, 2), len(xs))
        wave = 0.3 * np.sin(xs / self.rng.uniform(4, 12) + self.rng.uniform(0, 6))
        self._draw([np.c_[xs, start[1] + drift + wave + zigzag * (-1) ** np.arange(len(xs))]])

    def _placed(self, shape, middle, size):
        rng, off = self.rng, self.sloppiness
        half = np.array(size) / 2
        if shape == "fill":
            count = int(size[0] / (self.pen.width * rng.uniform(0.35, 0.75)))
            to_and_fro = np.c_[np.linspace(-0.92, 0.92, count), 0.9 * (-1) ** np.arange(count)] * half
            return [middle + to_and_fro + rng.normal(0, (0.15 * off, 0.3 * off), (count, 2))]
        if shape != "ring":  # a hand does not stretch its mark to a wide box
            half = np.minimum(half, half[1] * rng.uniform(1, 1.5))
        turn, scale = rng.normal(0, 0.15 * off), np.exp(rng.normal(0, 0.18 * off * (shape != "ring")))
        turned = np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))]) * scale
        at = middle + rng.normal(0, (0.5 * off, 0.35 * off))
        strokes = [np.array(stroke) * half for stroke in SHAPES[shape]]
        if shape == "tick":  # its tail flies
            strokes[0][2] += (strokes[0][2] - strokes[0][1]) * rng.uniform(0, 0.4 * off)
        return [at + (stroke + rng.normal(0, 0.2 * off, stroke.shape)) @ turned for stroke in strokes]

    def _draw(self, strokes, left=1.0, smear=0.04):
        points = np.concatenate(strokes) * DOTS
        x, y = np.maximum(points.min(0).astype(int) - 2 * DOTS, 0)
        right, bottom = points.max(0).astype(int) + 2 * DOTS
        paper = self.paper[y:bottom, x:right]
        # Drawn at three times the size, since OpenCV's lines are whole pixels wide.
        layer = np.zeros((3 * paper.shape[0], 3 * paper.shape[1]), np.uint8)
        lines = [((stroke * DOTS - (x, y)) * 3).astype(np.int32) for stroke in strokes]
        cv2.polylines(layer, lines, False, 255, round(3 * self.pen.width * DOTS) - 1)
        ink = cv2.resize(layer, paper.shape[1::-1], interpolation=cv2.INTER_AREA) / 255
        pressure = self.pen.darkness * np.exp(self.rng.normal(0, 0.12))
        ink *= np.clip(pressure * (1 + self.pen.grain * self.rng.standard_normal(ink.shape)), 0, 0.95)
        paper *= 1 - left * cv2.GaussianBlur(ink, (0, 0), smear * DOTS)[..., None]
