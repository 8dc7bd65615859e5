"""Gives a round another prompt: passed in front of the room, or swapped before it is seen."""

from dataclasses import replace
from random import Random

from truehue.errors import InputError
from truehue.game import corrections, prompt_deck
from truehue.game.events import Event
from truehue.game.records import Round
from truehue.game.steps import Step, is_laid_ahead, is_laying
from truehue.game.waiting import is_begun
from truehue.text import as_prompt
from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.window_state import Situation


def can_pass(now: Situation, number: int) -> bool:
    game = now.game
    has_a_pack = game.settings.pack is not None and not game.settings.already_played
    return has_a_pack and number in game.rounds and number not in now.stage.revealed


def is_answered(now: Situation, round: Round) -> bool:
    """Whether a round has answers. Cards that were laid ahead count, though none is entered."""
    step = now.stage.step
    is_laid = is_laid_ahead(now.game, round) and (not is_laying(now.game, step) or round.number < step.round)
    return is_laid or is_begun(now.game, round)


def events(now: Situation, number: int, text: str = "") -> list[Event]:
    game = now.game
    if number not in game.rounds or number in now.stage.revealed:  # a click from a screen that has gone
        return []
    round = game.rounds[number]
    if text := as_prompt(text):
        other = replace(round, cards=(), prompt=text)
    else:
        other = corrections.another_prompt(
            game,
            round,
            now.find_pack(game),
            Random(),
            prompt_deck.passed(now.history),
            now.seen_by_group(game),
        )
    return corrections.pass_prompt(game, other, was_seen=prompt_deck.has_seen(game, now.stage, round))


def to_the_new_prompt(now: Situation, number: int) -> Situation:
    """Show the new prompt. Where cards were laid ahead, a ready subject is read from the board."""
    if not now.events or now.step.phase == "prompt" or now.window.aside or number != now.step.round:
        return now
    round = now.game.rounds[number]
    if is_laid_ahead(now.game, round) and round.prompt:
        return now.with_window(board=None)
    return now.going_to(Step("prompt", number))


def see(now: Situation) -> Situation:
    """Open the list of prompts. It closes with the projector's window, as all that is `asked` does."""
    return now.with_window(dialog="change", dialog_round=now.step.round, asked=c.SeePrompts())


def swap(now: Situation, number: int, text: str) -> Situation:
    if number in now.game.rounds and is_answered(now, now.game.rounds[number]):
        raise InputError(already_answered(number))
    return see(now.recording(events(now, number, text)))


def already_answered(number: int) -> str:
    return _("Round {round} has been answered. Another prompt would clear those answers.", round=number)
