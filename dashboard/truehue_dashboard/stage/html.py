"""HTML and Markdown in which users' text stays text."""

import re
from collections.abc import Iterable
from functools import cache

from markupsafe import Markup, escape

from truehue.rules.palette import ink_on
from truehue_dashboard.control.commands import Command, as_json

Child = str | Iterable["Child"] | None


def joined(child: Child) -> Markup:
    """Join children as HTML, escaping any string that is not Markup already."""
    if isinstance(child, str):
        return escape(child)
    return Markup("".join(map(joined, child or ())))


def tag(selector: str, *children: Child, **attributes: object) -> Markup:
    """Make an element, as in `tag("li.first.wide", "Ana", data_key=1)`. An attribute of None is left out."""
    name, *classes = selector.split(".")
    opening = f'{name} class="{" ".join(filter(None, classes))}"' if classes else name
    for attribute, value in attributes.items():
        if value is not None:
            opening += f' {attribute.replace("_", "-")}="{escape(value)}"'
    return Markup(f"<{opening}>" if name == "input" else f"<{opening}>{joined(children)}</{name}>")


def button(classes: str, command: Command | None, /, *children: Child, **attributes: object) -> Markup:
    """Make a button that sends a command, or without one a plain box that looks the same."""
    if command is None:
        return tag(f"div{classes}", *children, **attributes)
    return tag(f"button{classes}", *children, type="button", data_command=as_json(command), **attributes)


def flag(is_on: bool) -> str | None:
    """The value of an ARIA attribute that is left out when it is off."""
    return "true" if is_on else None


@cache
def painted(hex: str) -> str:
    return f"--face:{hex};--on-face:{ink_on(hex)};"


def as_markdown(text: object) -> str:
    """Escape text for a Streamlit label or message, where Markdown and emoji codes would be read."""
    return re.sub(r"[!-/:-@\[-`{-~]", "\u2060\\\\\\g<0>\u2060", str(text))
