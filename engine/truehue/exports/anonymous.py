"""A copy of a game with its names replaced, for sharing outside the group."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from truehue import limits
from truehue.exports.blanking import blanked, spellings
from truehue.game.model import Game
from truehue.game.records import Player
from truehue.game.seating import group_number, numbered_group
from truehue.text import folded, shortened
from truehue.words import _


def anonymous(game: Game, rng: Random | None = None) -> Game:
    return anonymous_together([game], rng)[0]


def anonymous_together(
    games: Sequence[Game], rng: Random | None = None, other_names: Collection[str] = ()
) -> list[Game]:
    """Copy games that are compared, each without the names of any of the groups.

    Tables and teams are numbered, the titles go, and a name inside a prompt is blanked. So is each of the
    `other_names`, which the players have outside these games.
    """
    rng = rng or Random()
    prompts = _blanked_prompts(games, other_names)
    return [_renamed(game, prompts, rng) for game in games]


def _renamed(game: Game, prompts: Mapping[str, str], rng: Random) -> Game:
    """Call the players Player 1, Player 2 and so on, shuffled, since a list's order gives names away."""
    players: list[Player] = []
    for number, (group, members) in enumerate(game.groups.items(), 1):
        label = group and numbered_group(game.settings.grouping, number)
        for place, player in enumerate(rng.sample(members, len(members)), 1):
            seat = len(players) + 1
            name = _("Player {number}", number=seat)
            players.append(replace(player, name=name, seat=seat, place=place, group=label, member=""))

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
    nameless = replace(game, title="", pasted_lines=(), pasted_names={}, group_id=None, id="", absentees=())
    return replace(nameless, players=tuple(players), all_rounds=rounds)


def _blanked_prompts(games: Sequence[Game], other_names: Collection[str]) -> dict[str, str]:
    """Map each prompt that has a name in it, in lower case, to its blanked text.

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
            found[prompt.casefold()] = _made_unique(text, taken)
            taken.add(found[prompt.casefold()].casefold())
    return found


def _is_a_name(group: str) -> bool:
    """Whether a group has a name of its own, and not just a number or a letter."""
    return group_number(group) is None and not re.fullmatch(r"(?i)((table|team|group) )?(\d+|[a-z])", group)


def _made_unique(prompt: str, taken: set[str]) -> str:
    """Number a prompt if it is taken, and keep it within the limit, which a blank may have passed."""
    suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
    texts = (shortened(prompt, limits.PROMPT_CHARACTERS - len(suffix)) + suffix for suffix in suffixes)
    return next(text for text in texts if text.casefold() not in taken)
