"""What all charts share. A chart is built as a plain dict: the wall has no time for Plotly's validation."""

from html import escape
from typing import Any

INK = "#1B1A1F"
FONT = "'Source Sans', 'Source Sans 3', Helvetica, Arial, sans-serif"

Chart = dict[str, Any]


def literal(text: str) -> str:
    """Plotly reads tags and entities, fills in `%{…}`, and in a notebook typesets between dollar signs."""
    return escape(text, quote=False).replace("$", "&#36;").replace("%{", "&#37;{")


def bold(markup: str, when: bool = True) -> str:
    return f"<b>{markup}</b>" if when else markup
