"""A rectangle on a page, and the ways to divide it. Lengths are millimeters."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    w: float
    h: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def centered(self, w: float, h: float) -> "Box":
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def left(self, w: float) -> "Box":
        return Box(self.x, self.y, w, self.h)

    def right_of(self, w: float) -> "Box":
        return Box(self.x + w, self.y, self.w - w, self.h)

    def top(self, h: float) -> "Box":
        return Box(self.x, self.y, self.w, h)

    def below(self, h: float) -> "Box":
        return Box(self.x, self.y + h, self.w, self.h - h)

    def cut_left(self, w: float) -> "tuple[Box, Box]":
        return self.left(w), self.right_of(w)

    def cut_top(self, h: float) -> "tuple[Box, Box]":
        return self.top(h), self.below(h)

    def split(self, columns: int, rows: int) -> "Iterator[Box]":
        """Divide the box into equal parts, in reading order."""
        w, h = self.w / columns, self.h / rows
        return (Box(self.x + x * w, self.y + y * h, w, h) for y in range(rows) for x in range(columns))
