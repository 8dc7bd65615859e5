"""Short names for the wall: first names, with as much of the surname as tells two people apart."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from os.path import commonprefix
from unicodedata import category

from truehue import vocabulary
from truehue.game.model import Game
from truehue.game.records import Player
from truehue.text import plain


def short_names(names: Sequence[str]) -> list[str]:
    """First names, with as much of the rest as tells two people apart. An emoji in front stays."""
    parts = [_without_ornament(name) for name in names]
    shared = _shared_beginnings([name.lower() for ornament, name in parts])
    return [ornament + _short(name, shared[name.lower()]) for ornament, name in parts]


def _shared_beginnings(names: Sequence[str]) -> dict[str, int]:
    """How many characters each name begins with that another does too. In order, that one is next to it."""
    shared = dict.fromkeys(names, 0)
    for one, following in pairwise(sorted(names)):
        alike = len(commonprefix([f"{one} ", f"{following} "]))  # noqa: RUF071
        shared[one] = max(shared[one], alike)
        shared[following] = alike
    return shared


def _without_ornament(name: str) -> tuple[str, str]:
    """What stands before the first letter, such as a heart or a number, and the rest."""
    start = next((index for index, character in enumerate(name) if character.isalpha()), 0)
    return name[:start], name[start:]


def _short(name: str, shared: int) -> str:
    """One name, shortened. `shared` is how much of its beginning another name has too."""
    first = name.split(" ")[0].rstrip(",")
    if not _stands_alone(first) or re.match(r"\S+ ([&+]|and) ", name):
        return name
    if shared <= len(first):
        return first
    needed = name[: shared + 1]
    if len(needed) >= len(name) - 1 or not needed[-1].isalpha():
        return name
    return needed if name[len(needed)] == " " else needed + "."


def _stands_alone(word: str) -> bool:
    if sum(category(character)[0] in "LM" for character in word) < 2 or not word[0].isalpha():
        return False
    if word.endswith((".", ":", "'s", "’s")):  # J.K. Rowling, Ana's mum
        return False
    if word[0] >= "\u2e80":  # Chinese, Japanese and Korean names begin with the family's
        return False
    return plain(word) not in vocabulary.words("no_first_name")


@lru_cache(maxsize=1)
def _on_the_wall(players: tuple[Player, ...]) -> tuple[Player, ...]:
    names = short_names([player.name for player in players])
    if len(set(names)) < len(names):  # "Ann L." may be somebody's whole name
        return players
    return tuple(replace(player, name=name) for player, name in zip(players, names, strict=True))


def for_the_wall(game: Game) -> Game:
    return replace(game, players=_on_the_wall(game.players))
