"""Packs of ready subjects, category cards and question cards, as data."""

import json
from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from truehue.errors import InputError
from truehue.words import _, language

FORMAT = 2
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
    seen: tuple[str, ...] = ()  # by the class that is playing it, longest ago first; never stored

    @property
    def ready_subjects(self) -> tuple[str, ...]:
        return self.openers + self.subjects + self.closers

    @property
    def prompts(self) -> list[str]:
        on_cards = [text for cards in (self.categories, self.questions) for card in cards for text in card]
        return [*self.ready_subjects, *on_cards, *self.fixed]


_PACK = TypeAdapter(Pack)


def read_pack(data: bytes) -> Pack:
    data = data.removeprefix(BOM_UTF8)
    try:
        if TypeAdapter(dict[str, Any]).validate_json(data).get("format", FORMAT) > FORMAT:
            raise InputError(_("This pack was saved by a newer truehue. Update truehue to use it."))
        pack = replace(_PACK.validate_json(data), seen=())
    except (ValidationError, TypeError):
        pack = Pack("")
    if not (pack.name and pack.prompts):
        raise InputError(_("This pack is damaged. Paste or load its prompts again."))
    return pack


def write_pack(pack: Pack) -> bytes:
    """Write a pack as JSON: in format 1 where that is enough, so that an older truehue opens it too."""
    fields = _PACK.dump_python(pack, exclude_defaults=True, exclude={"seen"})
    stored = {"format": FORMAT if pack.ready_subjects else 1, **fields}
    return json.dumps(stored, indent=1, ensure_ascii=False).encode()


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
    return read_pack((files(__name__) / "packs" / f"{name}.json").read_bytes())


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
