"""What all charts share. A chart is built as a plain dict: the wall has no time for Plotly's validation."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

INK = "#1B1A1F"
MUTED = "#55535E"
RULE = "#D9D6CC"
FONT = "'Source Sans', 'Source Sans 3', Helvetica, Arial, sans-serif"

Chart = dict[str, Any]


@dataclass(frozen=True)
class Area:
    """The room for a chart, in pixels of a screen 720 high."""

    width: float
    height: float


def literal(text: str) -> str:
    """Plotly reads tags and entities, fills in `%{…}`, and in a notebook typesets between dollar signs."""
    return escape(text, quote=False).replace("$", "&#36;").replace("%{", "&#37;{")


def bold(markup: str, when: bool = True) -> str:
    return f"<b>{markup}</b>" if when else markup


def texts(placed: Sequence[tuple[float, float | str, str, str]]) -> dict[str, Any]:
    """Markup in a color, to the right of each x and y. Plotly draws this far faster than annotations."""
    x, y, markup, color = ([each[index] for each in placed] for index in range(4))
    look = {
        "textposition": "middle right",
        "textfont": {"color": color},
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    return {"type": "scatter", "mode": "text", "x": x, "y": y, "text": markup, **look}


def chart(data: list[dict[str, Any]], size: float, meaning: str, **layout: Any) -> Chart:
    """Our own template: importing Streamlit swaps Plotly's default colors for near-black placeholders."""
    template = {
        "layout": {"colorway": [INK], "paper_bgcolor": "rgba(0,0,0,0)", "plot_bgcolor": "rgba(0,0,0,0)"}
    }
    font = {"family": FONT, "size": size, "color": INK}
    shared = {"template": template, "font": font, "showlegend": False, "meta": {"meaning": meaning}}
    return {"data": data, "layout": {**shared, **layout}}
