"""The same game under other names: short ones for the wall, and none for sharing."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, pairwise
from os.path import commonprefix
from random import Random
from unicodedata import category

from truehue import limits
from truehue.exports.blanking import blanked, folded, spellings
from truehue.game.model import Game, Player
from truehue.game.seating import group_number, numbered_group
from truehue.text import shortened
from truehue.words import _

# A name that begins with one of these has no first name to stand alone.
_TITLES = (
    "mr mrs ms mx miss master dr doctor prof professor sir dame madam lady lord coach captain chef "
    "king queen prince princess teacher rev father sister brother saint st "
    "herr frau mme mlle madame monsieur sr sra srta señor señora señorita doña profe meneer mevrouw juf"
)
_KIN = "aunt auntie aunty uncle cousin grandma grandpa granny grandad nana oma opa tante onkel tía tío"
_NICKNAMES = "little lil big tall small tiny old young baby new other super the der die das el la le los las"
_HALVES = "de van von abd abdul abdel abu umm md عبد أبو ابو أم"
_NOT_ALONE = frozenset(f"{_TITLES} {_KIN} {_NICKNAMES} {_HALVES}".split())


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
    """`shared` is how much of its beginning this name has in common with another."""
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
    return word.casefold() not in _NOT_ALONE


@lru_cache(maxsize=1)
def _on_the_wall(players: tuple[Player, ...]) -> tuple[Player, ...]:
    names = short_names([player.name for player in players])
    if len(set(names)) < len(names):  # "Ann L." may be somebody's whole name
        return players
    return tuple(replace(player, name=name) for player, name in zip(players, names, strict=True))


def for_the_wall(game: Game) -> Game:
    return replace(game, players=_on_the_wall(game.players))


def anonymous(game: Game, rng: Random | None = None) -> Game:
    return anonymous_together([game], rng)[0]


def anonymous_together(
    games: Sequence[Game], rng: Random | None = None, other_names: Collection[str] = ()
) -> list[Game]:
    """Games that are compared, each without the names of any of the groups.

    Tables and teams are numbered, the titles go, and a name inside a prompt is blanked.
    So is each of the `other_names`, which the players have outside these games.
    """
    rng = rng or Random()
    prompts = _blanked_prompts(games, other_names)
    return [_renamed(game, prompts, rng) for game in games]


def _renamed(game: Game, prompts: Mapping[str, str], rng: Random) -> Game:
    """Player 1, Player 2 and so on, shuffled, since the order of a class list gives names away."""
    players: list[Player] = []
    for number, (group, members) in enumerate(game.groups.items(), 1):
        label = group and numbered_group(game.settings.grouping, number)
        for place, player in enumerate(rng.sample(members, len(members)), 1):
            seat = len(players) + 1
            name = _("Player {number}", number=seat)
            players.append(replace(player, name=name, seat=seat, place=place, group=label))

    def safe(prompt: str) -> str:
        return prompts.get(prompt.casefold(), prompt)

    rounds = {
        number: replace(
            round,
            prompt=round.prompt and safe(round.prompt),
            cards=tuple(tuple(map(safe, card)) for card in round.cards),
        )
        for number, round in game.all_rounds.items()
    }
    nameless = replace(game, title="", pasted_lines=(), pasted_names={}, class_id=None, absentees=())
    return replace(nameless, players=tuple(players), all_rounds=rounds)


def _blanked_prompts(games: Sequence[Game], other_names: Collection[str]) -> dict[str, str]:
    """What stands for each prompt that has a name in it, by that prompt in lower case.

    Groups are compared by subject, so prompts that were the same stay so, and those that differed still do.
    """
    people = (person.name for game in games for person in (*game.players, *game.absentees))
    names = {each for name in (*people, *other_names) for each in spellings(name)}
    names |= {folded(group) for game in games for group in game.groups if group and _is_a_name(group)}
    rounds = [round for game in games for round in game.all_rounds.values()]
    played = [round.prompt for round in rounds if round.prompt]
    on_cards = [prompt for round in rounds for card in round.cards for prompt in card]
    texts = {prompt: blanked(prompt, names) for prompt in dict.fromkeys(played + on_cards)}
    taken = {prompt.casefold() for prompt, text in texts.items() if text == prompt}
    found: dict[str, str] = {}
    for prompt, text in texts.items():
        if text != prompt and prompt.casefold() not in found:
            found[prompt.casefold()] = _unlike(text, taken)
            taken.add(found[prompt.casefold()].casefold())
    return found


def _is_a_name(group: str) -> bool:
    return group_number(group) is None and not re.fullmatch(r"(?i)((table|team|group) )?(\d+|[a-z])", group)


def _unlike(prompt: str, taken: set[str]) -> str:
    """Numbered if need be, and within the limit, since a blank can be longer than the name was."""
    suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
    texts = (shortened(prompt, limits.PROMPT_CHARACTERS - len(suffix)) + suffix for suffix in suffixes)
    return next(text for text in texts if text.casefold() not in taken)
