"""Tiles: a keyed container with a picture in it, and one button stretched over it."""

from collections.abc import Callable, Iterable, Sequence

import streamlit as st
from markupsafe import Markup

from truehue.results import league_views, sentences
from truehue.rules.palette import Color
from truehue.storage import seasons
from truehue.storage.groups import Group
from truehue.storage.summaries import Summary
from truehue.words import _, short_date
from truehue_dashboard.stage.html import Child, as_markdown, painted, tag

_MOST_COLORS = 10


def tile(
    key: str,
    label: str,
    *content: Child,
    is_chosen: bool = False,
    on_click: Callable[[], None] | None = None,
) -> bool:
    """Draw a tile, and return whether it was pressed. `label` is its name for a screen reader."""
    with st.container(key=f"tile-{key}"):
        st.html(tag("div.tile-face.chosen" if is_chosen else "div.tile-face", content))
        return st.button(
            as_markdown(label),
            key=f"press-{key}",
            type="primary" if is_chosen else "secondary",
            on_click=on_click,
        )


def icon(name: str) -> Markup:
    """A picture from the font of symbols that comes with Streamlit."""
    return tag("span.icon", name, aria_hidden="true", translate="no")


def captioned(title: str, line: str, colors: Iterable[Color] = ()) -> Child:
    strip = (tag("i", style=painted(color.hex)) for color in list(colors)[:_MOST_COLORS])
    return tag("b", title, dir="auto"), tag("span", line), tag("div.strip", strip)


def of_a_group(group: Group, games: Sequence[Summary]) -> Child:
    """Its size and its colors so far. It says who leads only once there is a league."""
    season, own = seasons.of_group(group, games), [game for game in games if game.group_id == group.id]
    news = _("played on {day}", day=short_date(own[0].played)) if own else ""
    news = league_views.lead(season, 16) if season.is_a_league else news
    line = " · ".join(filter(None, [sentences.player_count(len(group.members)), news]))
    return captioned(group.name, line, (each.colors[0] for each in season.colors))
