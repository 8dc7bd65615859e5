"""Packs of ready subjects, category cards and question cards, as data."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Literal

from pydantic import TypeAdapter

from truehue.words import _ as _
from truehue.words import language

# Games name their pack as it was called then.
RENAMED = {
    "Everyone": "Mixed bag",
    "Para todos": "De todo un poco",
    "Pour tout le monde": "Un peu de tout",
    "Für alle": "Bunte Mischung",
}
_IN_ENGLISH = ("everyone", "family", "colleagues", "lessons")

PromptCard = tuple[str, ...]
PackKind = Literal["subjects", "categories", "questions", "fixed"]


@dataclass(frozen=True)
class Pack:
    """A named set of prompts. They are drawn at random, except the `fixed` ones, which are played in order.

    `openers`, `subjects` and `closers` are ready to play in Colorful: easy ones, any, and close ones.
    `categories` ask a player to think of a subject.
    """

    name: str
    categories: tuple[tuple[str, str, str, str], ...] = ()
    questions: tuple[tuple[str, str], ...] = ()
    fixed: tuple[str, ...] = ()
    openers: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()
    closers: tuple[str, ...] = ()

    @property
    def ready_subjects(self) -> tuple[str, ...]:
        return self.openers + self.subjects + self.closers

    @property
    def prompts(self) -> list[str]:
        on_cards = [text for cards in (self.categories, self.questions) for card in cards for text in card]
        return [*self.ready_subjects, *on_cards, *self.fixed]


def built_in() -> tuple[Pack, ...]:
    """Return the packs of the current language, or the English ones if it has none."""
    names = [language()] if language() in _file_names() else _IN_ENGLISH
    return tuple(map(_read_built_in, names))


def built_in_any_language() -> tuple[Pack, ...]:
    return tuple(map(_read_built_in, _file_names()))


@cache
def _file_names() -> list[str]:
    names = (file.name for file in (files(__name__) / "packs").iterdir())
    return sorted(name.removesuffix(".json") for name in names if name.endswith(".json"))


@cache
def _read_built_in(name: str) -> Pack:
    return TypeAdapter(Pack).validate_json((files(__name__) / "packs" / f"{name}.json").read_bytes())


def draw(
    cards: Sequence[PromptCard], seen: Iterable[str], rng: Random, best: Collection[str] = ()
) -> PromptCard:
    """Draw a card at random from those not `seen`, and one of the `best` if there is any.

    If all were seen, it is the one seen longest ago. `seen` has the latest prompt last.
    """
    when = {text: position for position, text in enumerate(seen)}

    def last_seen(card: PromptCard) -> int:
        return max(when.get(text, -1) for text in card)

    return min(rng.sample(cards, len(cards)), key=lambda card: (last_seen(card), card[0] not in best))
