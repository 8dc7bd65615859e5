"""The frame of every projected screen: one idea, said in a sentence and shown in a picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from truehue.charts import measure
from truehue.charts.base import Area
from truehue.results.sentences import Sentence
from truehue_dashboard.components.markup import Child, Html, button, rem, stressed, tag

HEIGHT = 720
GAP = 16
SMALLEST = 20
_SIDES = 48
_FIXED_ROWS = 20 + 32 + 4 + 48 + 44  # padding, top line, gap, hint and footer, as in stage.css

Item = TypeVar("Item")


@dataclass(frozen=True)
class Body:
    html: Child
    page: int = 0
    pages: int = 1
    turn_to: Callable[[int], tuple[str, object]] = lambda page: ("page", page)  # the press that opens a page


@dataclass(frozen=True)
class Slide:
    title: str
    sentence: Sentence | str
    body: Callable[[Area], Body]
    hint: str = ""  # what the room should do with its cards
    status: str = ""
    buttons: Sequence[Html] = ()
    onward: str = "Next"
    look: str = ""  # the class that sets its motion


def fitting(text: str, width: float, height: float, sizes: Sequence[int]) -> int:
    """The largest of these font sizes at which text fits a box, without a word broken."""
    fits = (
        size
        for size in sizes
        if measure.height(text, size, width) <= height and measure.longest_word(text, size) <= width
    )
    return next(fits, SMALLEST)


def paged(items: Sequence[Item], heights: Sequence[float], space: float) -> list[list[Item]]:
    """Items in order, over as few pages as hold them, and evenly."""

    def fill(limit: float) -> list[list[Item]]:
        pages: list[list[Item]] = [[]]
        used = 0.0
        for item, height in zip(items, heights, strict=True):
            if pages[-1] and used + height > limit:
                pages.append([])
                used = 0
            pages[-1].append(item)
            used += height
        return pages

    fewest = fill(space)
    evenly = fill(min(space, sum(heights) / len(fewest) + max(heights, default=0) - 0.01))
    return evenly if len(evenly) == len(fewest) else fewest


def _text_row(text: str, width: float, least: int, sizes: Sequence[int]) -> tuple[int, float]:
    """A row's font size and height: it keeps its height while smaller type can make the text fit."""
    size = fitting(text, width * 0.97, least, sizes)
    return size, max(least, measure.height(text, size, width * 0.97))


def _rows(title: str, sentence: Sentence | str, width: int) -> tuple[tuple[int, float], tuple[int, float]]:
    return (
        _text_row(title, width - _SIDES, 56, (48, 42, 36, 30, 24)),
        _text_row(str(sentence), width - _SIDES, 46, (30, 27, 24, 22)),
    )


def body_area(title: str, sentence: Sentence | str, width: int) -> Area:
    (_, above), (_, said) = _rows(title, sentence, width)
    return Area(width - _SIDES, HEIGHT - _FIXED_ROWS - above - said)


def heading(slide: Slide, width: int, key: str, field: Html | None) -> Child:
    (title_size, above), (size, said) = _rows(slide.title, slide.sentence, width)
    title = field or tag("span.own-direction", slide.title)
    return (
        tag("h1", title, style=f"font-size:{rem(title_size)};height:{rem(above)}"),
        tag(
            f"p.said.{slide.look}",
            tag("span", stressed(slide.sentence)),
            style=f"font-size:{rem(size)};height:{rem(said)}",
            aria_live="polite",
            data_key=key,
        ),
    )


def pager(body: Body) -> Child:
    if body.pages == 1:
        return None
    before, after = (body.turn_to((body.page + by) % body.pages) for by in (-1, 1))
    return (
        button(".action.small", *before, "↑", aria_label="Previous page"),
        tag("span.muted", f"{body.page + 1} / {body.pages}"),
        button(".action.small", *after, "↓", aria_label="Next page"),
    )


def action(label: str, what: str, detail: object = "") -> Html:
    return button(".action", what, detail, label)
