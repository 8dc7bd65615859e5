"""Deals each round its prompt, and tells which prompts a room has had."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from truehue.game.events import PromptPassed
from truehue.game.history import History
from truehue.game.model import Game
from truehue.game.records import Round
from truehue.game.stage import Stage
from truehue.game.steps import is_laid_ahead, is_laying
from truehue.prompts import Pack, PromptCard, draw


def texts(round: Round) -> tuple[str, ...]:
    """All that the wall shows of its prompt: the whole card, and no spare."""
    on_the_card = round.cards[0] if round.cards else ()
    return tuple(dict.fromkeys(filter(None, (*on_the_card, round.prompt))))


def every_text(rounds: Iterable[Round]) -> list[str]:
    return [text for round in rounds for text in texts(round)]


def for_playing(pack: Pack, *, ready: bool) -> Pack:
    """Where Colorful has the choice, the pack with only its ready subjects or only its category cards."""
    if not (pack.ready_subjects and pack.categories):
        return pack
    return replace(pack, categories=()) if ready else replace(pack, openers=(), subjects=(), closers=())


def as_it_is_played(pack: Pack, game: Game) -> Pack:
    return for_playing(pack, ready=not any(round.cards for round in game.all_rounds.values()))


def dealt(
    game: Game, round: Round, pack: Pack, seen: Sequence[str], rng: Random, without: Collection[str] = ()
) -> Round:
    """The round with a card or a ready subject, or with neither if the pack has none to give."""
    cards = game.rules.prompt_cards(pack)
    # With no names, it is nobody's turn to make a subject up.
    wants_subjects = game.rules.plays_colors and not (cards and game.rules.has_players)
    is_ready = wants_subjects and bool(pack.ready_subjects)
    deck: Sequence[PromptCard] = [(subject,) for subject in pack.ready_subjects] if is_ready else cards
    deck = [card for card in deck if not any(text in without for text in card)]
    if not deck:
        return replace(round, cards=(), prompt=None)
    card = draw(deck, seen, rng, _best_subjects(game, round.number, pack))
    return (
        replace(round, cards=(), prompt=card[0]) if is_ready else replace(round, cards=(card,), prompt=None)
    )


def _best_subjects(game: Game, number: int, pack: Pack) -> set[str]:
    """The subjects that suit a round: an easy one to open, and a close one to end."""
    if number <= min(game.rounds):
        return set(pack.openers)
    return set(pack.closers if number >= max(game.rounds) else pack.subjects)


def _passes(history: History) -> Iterator[PromptPassed]:
    events = (event for action in history.in_force for event in action.events)
    return (event for event in events if isinstance(event, PromptPassed))


def passed(history: History) -> list[str]:
    return [text for event in _passes(history) for text in event.passed]


def has_seen(game: Game, stage: Stage, round: Round) -> bool:
    """Whether the room has come as far as this round's prompt."""
    if round.has_entries:
        return True
    if round.skipped:
        return round.number < max(game.rounds)  # the others were cut off by the bell
    all_are_laid = is_laid_ahead(game, round) and not is_laying(game, stage.step)
    return all_are_laid or round.number <= stage.step.round


def seen_and_planned(history: History, stage: Stage) -> tuple[list[str], list[str]]:
    """What the room of a game saw, and what is still to come in it."""
    game = history.game
    seen = [text for event in _passes(history) if event.was_seen for text in event.passed]
    seen += every_text(round for round in game.all_rounds.values() if has_seen(game, stage, round))
    return seen, every_text(round for round in game.rounds.values() if not has_seen(game, stage, round))
