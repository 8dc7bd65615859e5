"""Packs of category cards and question cards, as data."""

from codecs import BOM_UTF8
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from truehue.errors import InputError
from truehue.words import _

FORMAT = 1
BUILT_IN = ("everyone", "family", "colleagues", "lessons")

PromptCard = tuple[str, ...]
PackKind = Literal["categories", "questions", "fixed"]


@dataclass(frozen=True)
class Pack:
    """Cards are drawn at random. `fixed` holds subjects or questions that are played in order instead.

    `subjects` are ready to play in Colorful, where `categories` ask a player to think of one.
    """

    name: str
    categories: tuple[tuple[str, str, str, str], ...] = ()
    questions: tuple[tuple[str, str], ...] = ()
    fixed: tuple[str, ...] = ()
    format: int = FORMAT
    subjects: tuple[str, ...] = ()


_PACK = TypeAdapter(Pack)


def read_pack(data: bytes) -> Pack:
    data = data.removeprefix(BOM_UTF8)
    try:
        if TypeAdapter(dict[str, Any]).validate_json(data).get("format", FORMAT) > FORMAT:
            raise InputError(_("This pack was saved by a newer truehue. Update truehue to use it."))
        pack = _PACK.validate_json(data)
    except (ValidationError, TypeError):
        pack = Pack("")
    if not (pack.name and (pack.categories or pack.questions or pack.fixed)):
        raise InputError(_("This pack is damaged. Paste or load its prompts again."))
    return pack


def write_pack(pack: Pack) -> bytes:
    return _PACK.dump_json(pack, indent=1)


@cache
def built_in() -> tuple[Pack, ...]:
    return tuple(read_pack((files(__name__) / "packs" / f"{name}.json").read_bytes()) for name in BUILT_IN)


def deal(
    cards: Sequence[PromptCard], rounds: int, seen: Collection[str], rng: Random
) -> list[tuple[PromptCard, ...]]:
    """A card and a spare for each round. Cards with a prompt in `seen` come only when the rest run out."""
    shuffled = rng.sample(cards, len(cards))
    deck = sorted(shuffled, key=lambda card: any(text in seen for text in card))
    if not deck:
        return [()] * rounds
    # The spares lie behind the cards that are played, and a short deck goes round again.
    first_spare = rounds % len(deck) or 1
    dealt: list[tuple[PromptCard, ...]] = []
    for index in range(rounds):
        card = deck[index % len(deck)]
        spare = deck[(first_spare + index) % len(deck)]
        dealt.append((card,) if spare == card else (card, spare))
    return dealt


def draw_subjects(subjects: Sequence[str], count: int, seen: Collection[str], rng: Random) -> list[str]:
    """Those in `seen` come only when the rest run out."""
    dealt = deal([(subject,) for subject in subjects], count, seen, rng)
    return [cards[0][0] for cards in dealt if cards]
