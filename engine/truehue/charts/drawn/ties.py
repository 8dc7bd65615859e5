"""The ties: for each a heading, a strip in which the level sides stand tall, and what it cost."""

from collections.abc import Sequence

from truehue.charts.drawn.canvas import HEIGHT, WIDTH, Box, Canvas, Text, cut_to, width_of
from truehue.charts.figure import FigureDict, bold, escaped
from truehue.results.drawings import Share, Tie, Ties
from truehue.text import listing
from truehue.words import _

_LARGEST_SCALE = 1.5
_GAP = 0.2
_MOST_FOR_THE_REST = 0.45  # of the strip, so that the level sides have room for their names


def on_a_wall(picture: Ties) -> int:
    """How many such ties fill a wall. Those with only names take less room."""
    return 3 if any(tie.cost.text for tie in picture.ties) else 5


def draw(picture: Ties) -> FigureDict:
    """Fewer ties than fill a wall are drawn larger, and more make the chart taller."""
    ties, most = picture.ties, on_a_wall(picture)
    scale = max(1, min(_LARGEST_SCALE, most / max(1, len(ties))))
    row = scale * HEIGHT / most
    canvas = Canvas(max(HEIGHT, row * len(ties)) if ties else 1)
    for place, tie in enumerate(ties):
        strip = scale * (2.9 if tie.cost.text else 2.3) + (4 if len(ties) == 1 else 0)
        top = place * row + (3 if len(ties) == 1 else 0)
        _draw_line(canvas, tie.heading, tie.heading, top + 0.9 * scale, 1.3 * scale)
        _draw_strip(canvas, tie.shares, top + 1.9 * scale, strip, scale)
        _draw_line(canvas, tie.cost.text, tie.cost.stress, top + 2.8 * scale + strip, max(1.15, scale))
    return canvas.figure(" ".join(map(_in_words, ties)) or _("There is nothing to count."))


def _draw_line(canvas: Canvas, text: str, stress: str, y: float, largest: float) -> None:
    """Write one line, as large as fits."""
    if not text:
        return
    room = WIDTH * 0.96
    size = max(1, min(largest, room / width_of(text)))
    shown = cut_to(text, room / size + 0.01)
    before, stressed, after = (
        shown.partition(shown if stress == text else stress) if stress else (shown, "", "")
    )
    markup = escaped(before) + bold(escaped(stressed), bool(stressed)) + escaped(after)
    canvas.texts.append(Text(markup, 0.1, y, size, position="middle right"))


def _draw_strip(canvas: Canvas, shares: Sequence[Share], top: float, height: float, scale: float) -> None:
    level = sum(share.count for share in shares if share.is_level)
    rest = sum(share.count for share in shares) - level
    for_the_rest = WIDTH * min(_MOST_FOR_THE_REST, rest / (level + rest))
    left = 0.0
    for share in shares:
        width = share.count * ((WIDTH - for_the_rest) / level if share.is_level else for_the_rest / rest)
        inset = 0 if share.is_level else 0.19 * height
        gap = min(_GAP, width / 4)
        box = Box(left + gap / 2, top + inset, width - gap, height - 2 * inset, share.hex, share.label)
        canvas.boxes.append(box)
        _draw_label(canvas, box, share, 1.3 * scale if share.is_level else 1.1)
        left += width


def _draw_label(canvas: Canvas, box: Box, share: Share, largest: float) -> None:
    """A level side is named even if its name must be cut. Another is named only where there is room."""
    room = box.width - 0.4
    if (size := min(largest, room / width_of(share.label))) >= 1:
        canvas.label(box, share.label, size)
    elif share.is_level and room > 2:
        canvas.label(box, cut_to(share.label, room), 1)


def _in_words(tie: Tie) -> str:
    shares = listing([share.label for share in tie.shares], 200)
    return " ".join(
        filter(None, [_("{label}: {details}.", label=tie.heading, details=shares), tie.cost.text])
    )
