"""The keys that choose or type a subject or a question."""

import re
import time
from dataclasses import replace

from truehue.game.events import CardDiscarded, PromptSet
from truehue.game.model import Game
from truehue.game.view import View
from truehue.rules.color_words import color_word
from truehue.text import as_prompt, quoted, shortened
from truehue_dashboard.keys.move import Move, Press, ask
from truehue_dashboard.keys.moving import onward

TIMER_SECONDS = 30
_NO_WORDS = re.compile(r"[.,;:!?\-\s]*")
_CLICKER_BLANKS = re.compile(r"[b.]+", re.IGNORECASE)  # what a clicker's button for a blank screen sends


def typing(view: View, pressed: Press) -> View | None:
    """Text comes whole from the field, or key by key when it was typed before the field appeared."""
    if view.panel or not view.step.round:
        return None
    if pressed.what == "text":
        return replace(view, draft=pressed.detail.encode(errors="ignore").decode())
    if view.draft and pressed.detail == "Backspace":
        return replace(view, draft=view.draft[:-1])
    open_field = view.draft is not None or view.step.phase == "prompt"
    if open_field and pressed.letter and (view.draft or pressed.detail not in " ?"):
        return replace(view, draft=(view.draft or "") + pressed.detail)
    return None


def giveaway(game: Game, subject: str | None) -> str:
    word = color_word(subject, game.palette) if subject and game.kind == "colorful" else None
    return (
        f"“{shortened(word, 40)}” gives a color away. Type another subject, or keep this one." if word else ""
    )


def finish(game: Game, view: View, pressed: Press) -> Move:
    text = "" if pressed.what in ("escape", "undo") else as_prompt(view.draft or "")
    if _NO_WORDS.fullmatch(text) or (_CLICKER_BLANKS.fullmatch(text) and pressed.what != "enter"):
        text = ""
    old = game.rounds[view.step.round].prompt
    if text and old not in (None, text) and pressed.what not in ("enter", view.asked):
        both = quoted(shortened(old or "", 40)), quoted(shortened(text, 40))
        return ask(view, "Replace {} with {}? Enter replaces it, and Escape keeps it.".format(*both))
    notice = giveaway(game, text)
    view = replace(
        view, draft=None, notice=notice, asked="next" if notice and view.step.phase == "prompt" else ""
    )
    return Move(view, [PromptSet(view.step.round, text)] if text else ())


def press(game: Game, view: View, pressed: Press) -> Move | None:
    round = game.rounds[view.step.round]
    sides = round.cards[0] if round.cards and game.kind == "true-colors" else ()
    match pressed.what:
        case "up" | "down" | "side" if sides:
            second = pressed.what == "down" or pressed.number == 1
            side = sides[-1] if second else sides[0]
            return Move(view, [PromptSet(round.number, side)] if side != round.prompt else ())
        case "redraw" | "down" if len(round.cards) > 1:
            unpicked = [PromptSet(round.number, None)] if round.prompt in sides else []
            return Move(view, [CardDiscarded(round.number), *unpicked])
        case "timer":
            return Move(replace(view, timer=None if view.timer else time.time() + TIMER_SECONDS))
        case "enter" if round.prompt and round.prompt not in sides:
            return Move(view)  # one too many, after typing it
        case "next" | "enter":
            unsaid = sides and round.prompt is None
            return Move(onward(game, view), [PromptSet(round.number, sides[0])] if unsaid else ())
    return None
