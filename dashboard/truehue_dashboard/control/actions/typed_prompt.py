"""A half-typed subject or question. Whatever comes next first ends it."""

import re

from truehue.game.events import PromptSet
from truehue.game.model import Game
from truehue.rules.color_words import color_word
from truehue.text import as_prompt, quoted, shortened
from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions import hands
from truehue_dashboard.control.window_state import Situation

_NO_WORDS = re.compile(r"[.,;:!?\-\s]*")
_CLICKER_BLANKS = re.compile(r"[b.]+", re.IGNORECASE)  # what a clicker's button for a blank screen sends
_DROPS_IT = c.Cancel | c.Undo
_DOES_NO_MORE = c.Confirm | c.Cancel | c.Undo | c.Redo


def finish(now: Situation, command: c.Command) -> tuple[Situation, bool]:
    """End what is half typed, and say whether the command is still to be carried out."""
    if isinstance(command, c.TypePrompt) or now.window.typed_prompt is None:
        return now, True
    now = _finish_prompt(now, command)
    has_objection = bool(now.window.notice)
    was_refused = has_objection and not now.events
    warns_before_next = has_objection and isinstance(command, c.Next)
    return now, not (was_refused or warns_before_next or isinstance(command, _DOES_NO_MORE))


def _finish_prompt(now: Situation, command: c.Command) -> Situation:
    text = "" if isinstance(command, _DROPS_IT) else as_prompt(now.window.typed_prompt or "")
    old = now.round.prompt
    is_confirmed = isinstance(command, c.Confirm)
    if _NO_WORDS.fullmatch(text) or (_CLICKER_BLANKS.fullmatch(text) and not is_confirmed):
        return now.with_window(typed_prompt=None, asked=None)
    if not (now.game.rules.has_players or is_confirmed) and hands.are_counts(now.game.palette, text):
        return hands.typed_too_early(now, text)
    if old and old != text and not is_confirmed and command != now.window.asked:
        doubt = _(
            "Replace {old} with {new}? Enter or going on replaces it, and Escape keeps it.",
            old=quoted(shortened(old, 40)),
            new=quoted(shortened(text, 40)),
        )
        return now.asking(c.Next(), doubt)
    now = now.recording([PromptSet(now.round.number, text)]).with_window(typed_prompt=None, asked=None)
    warning = giveaway(now.game, text)
    return now.asking(c.Next(), warning) if warning and now.step.phase == "prompt" else now.saying(warning)


def giveaway(game: Game, subject: str) -> str:
    if not (game.rules.plays_colors and (word := color_word(subject, game.palette))):
        return ""
    return _(
        "{word} gives a color away. Type another subject, or keep this one.", word=quoted(shortened(word, 40))
    )
