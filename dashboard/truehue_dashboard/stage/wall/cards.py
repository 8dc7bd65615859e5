"""A grid of cards: tables, rounds or awards."""

from math import ceil

from markupsafe import Markup

from truehue.audience.paging import letters
from truehue.audience.showing import Card, Cards
from truehue_dashboard.stage.html import button, painted, tag
from truehue_dashboard.stage.wall.clicks import Clicks
from truehue_dashboard.stage.wall.text import stressed

_MOST_COLUMNS_OF_ROUNDS = 6


def draw(cards: Cards, clicks: Clicks, most_columns: int = 4) -> Markup:
    count = len(cards.cards)
    if cards.look == "columns":
        columns = ceil(count / ceil(count / _MOST_COLUMNS_OF_ROUNDS))
    else:
        columns = count if count <= 3 else 2 if count == 4 else 3 if count in (5, 6, 9) else most_columns
    titles = [str(card.title) for card in cards.cards]
    sizes = {
        "columns": columns,
        "rows": ceil(count / columns),
        "title": max(map(letters, titles)),
        "word": min(16, max(_width(word) for title in titles for word in title.split() or [" "])),
        "text": max(letters(card.text) + letters(card.label) for card in cards.cards) or 1,
    }
    style = "".join(f"--{name}:{value};" for name, value in sizes.items())
    grid = tag(f"div.cards.{cards.look}", (_card(card, clicks) for card in cards.cards), style=style)
    return tag("div.board-space", grid)


def _width(word: str) -> float:
    """A word's width in letters. Mohammed is wider than Isabella, and must not be broken."""
    return letters(word) + sum(letter in "mwMW" for letter in word) / 2


def _card(card: Card, clicks: Clicks) -> Markup:
    """Draw a card. One color fills it, and several, as in a tie, share a band at its top."""
    is_filled = len(card.colors) == 1
    band = [] if is_filled else [tag("i", style=painted(color.hex)) for color in card.colors]
    return button(
        ".card.filled" if is_filled else ".card",
        clicks.table(card.table) if card.table else None,
        tag("span.band", band) if band else None,
        tag("span.label.own-direction", card.label) if card.label else None,
        tag("span.words.own-direction", stressed(card.title)),
        tag("span.text.own-direction", card.text) if card.text else None,
        style=painted(card.colors[0].hex) if is_filled else None,
        data_at=card.at,
    )
