"""A pattern for each color, so that cards in black and white can be told apart at a glance."""

from math import cos, hypot, radians, sin

from truehue.pdf.canvas import Box, Canvas
from truehue.rules.palette import WHITE, Color

_INK = "#C6C6C6"  # pale enough to write on
_ANGLES = (45, 0, 135, 90)
# A line's width and the distance to the next, its dash and gap, and whether a second set crosses it.
_LINES = (
    (2.2, 6.0, 0, 0, False),
    (2.6, 5.0, 0.001, 5.0, False),
    (0.7, 2.4, 0, 0, False),
    (1.2, 4.0, 3.5, 3.5, False),
    (0.9, 5.5, 0, 0, True),
    (1.3, 2.8, 0.001, 2.8, False),
    (3.6, 10.0, 0, 0, False),
)


def draw_pattern(pdf: Canvas, box: Box, color: Color) -> None:
    """It goes by the key letter, which no two colors share. White stays white."""
    if color.hex == WHITE:
        return
    letter = ord(color.key) - ord("A")
    width, pitch, dash, gap, is_crossed = _LINES[letter % len(_LINES)]
    angle = _ANGLES[letter % len(_ANGLES)]
    if is_crossed or 0 < dash < 1:  # these look the same after a quarter turn
        pitch *= 1 if angle < 90 else 1.5
        gap *= 1 if angle < 90 else 1.5
    reach = hypot(box.w, box.h) / 2
    lines = int(reach / pitch)
    with pdf.rect_clip(box.x, box.y, box.w, box.h), pdf.local_context(stroke_cap_style="round"):
        pdf.pen(_INK, width)
        pdf.set_dash_pattern(dash, gap)
        for turn in (angle, angle + 90) if is_crossed else (angle,):
            dx, dy = cos(radians(turn)), sin(radians(turn))
            for line in range(-lines, lines + 1):
                x, y = box.x + box.w / 2 - dy * line * pitch, box.y + box.h / 2 + dx * line * pitch
                pdf.line(x - dx * reach, y - dy * reach, x + dx * reach, y + dy * reach)
