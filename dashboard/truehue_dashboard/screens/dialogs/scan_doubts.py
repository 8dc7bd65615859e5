"""Asks about a slip's mark that could not be read, and takes one key or click for an answer."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from truehue.game.model import Game
from truehue.paper.scanning.slips_to_entries import Doubt
from truehue.text import isolated, listing
from truehue.words import _, ngettext
from truehue_dashboard.control.keys import layouts
from truehue_dashboard.control.scan_session import Scan
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens.components import mount
from truehue_dashboard.screens.navigation import errors_shown
from truehue_dashboard.stage.html import painted, tag

_NONE, _SHOW = "-", "show"


def take_answer(scan: Scan, game: Game) -> None:
    """Settle each doubt that has its answer. A key counts only for the doubt that was on the screen."""
    for number, doubt in scan.doubts(game).items():
        colors, is_complete = _answer(game, _choices(scan, number))
        if is_complete:
            with errors_shown():
                scan.settle(doubt, colors)


def show(scan: Scan, now: Situation) -> None:
    """Ask about the oldest doubt, if there is any."""
    if not (doubts := scan.doubts(now.game)):
        return
    (number, doubt), *others = doubts.items()
    choices = _choices(scan, number)
    question = _("{name}, round {round}: which color?", name=isolated(doubt.player.name), round=doubt.round)
    more = ngettext("{count} more is in doubt.", "{count} more are in doubt.", len(others))
    asking = (
        tag("h3", question),
        tag("p", _instruction(now, _answer(now.game, choices)[0])),
        _keys(now.game),
        tag("p", more) if others else None,
    )
    html = tag(
        "div.doubt", _mark_picture(doubt, is_shown=now.two_windows or _SHOW in choices), tag("div", asking)
    )
    mount.choices("doubt", f"{scan.id} {number}", html, takes_keys=True)


def _choices(scan: Scan, number: int) -> list[str]:
    return [_choice(press) for press in mount.pressed("doubt", f"{scan.id} {number}")]


def _choice(press: Mapping[str, Any]) -> str:
    if "choice" in press:
        return str(press["choice"])
    return layouts.as_meant(press["key"], press["code"], shift=press["shift"], bare_digits=False).upper()


def _answer(game: Game, choices: Sequence[str]) -> tuple[tuple[int, ...], bool]:
    """The colors so far, and whether that is all. Double Colors takes two, or one and then minus."""
    keys = [color.key for color in game.palette]
    colors: tuple[int, ...] = ()
    for choice in choices:
        if choice == "BACKSPACE":
            colors = ()
        elif choice in keys and keys.index(choice) not in colors:
            colors += (keys.index(choice),)
        if choice == _NONE or len(colors) == game.cards_due:
            return colors, True
    return colors, False


def _mark_picture(doubt: Doubt, *, is_shown: bool) -> Markup | None:
    """The picture of the mark, or a button that shows it."""
    if doubt.piece is None:
        return None
    if not is_shown:
        return tag("button.show", _("Show the mark. The room will see it."), type="button", data_choice=_SHOW)
    source = f"data:image/png;base64,{b64encode(doubt.piece).decode()}"
    return tag(
        "div.piece", role="img", aria_label=_("The column in doubt"), style=f"background-image:url({source})"
    )


def _instruction(now: Situation, colors: Sequence[int]) -> str:
    if colors and now.two_windows:
        first = listing([now.game.palette[color].name for color in colors])
        return _("{color}, and which other? Minus for no other, Backspace to start again.", color=first)
    if colors:
        return _("And which other? Minus for no other, Backspace to start again.")
    if now.two_windows:
        return _("Press its letter, or minus to sit the round out.")
    return _("Look at the slip, and press the color’s letter. The room would see a click.")


def _keys(game: Game) -> Markup:
    keys = [
        tag(
            "button",
            tag("bdi", color.name),
            " ",
            tag("b", color.key),
            type="button",
            data_choice=color.key,
            style=painted(color.hex),
        )
        for color in game.palette
    ]
    return tag(
        "div.colors", keys, tag("button", _("No color"), " ", tag("b", "−"), type="button", data_choice=_NONE)
    )
