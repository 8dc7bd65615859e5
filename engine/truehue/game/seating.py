"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game, Grouping, Player
from truehue.rules import colorful, true_colors
from truehue.text import as_name, counted, distinct, ended, listing


@dataclass(frozen=True)
class Guest:
    """A line of a class list."""

    name: str
    group: str | None = None


def seat(guests: Sequence[Guest]) -> tuple[Player, ...]:
    """Players, with seats numbered group by group. A player's id is their position in `guests`, from 1."""
    limits.check_players(len(guests))
    names = distinct(as_name(guest.name) for guest in guests)
    groups: dict[str, tuple[str | None, list[int]]] = {}
    for index, guest in enumerate(guests):
        group = as_name(guest.group or "")
        groups.setdefault(group.casefold(), (group or None, []))[1].append(index)
    players: list[Player] = []
    for name, members in groups.values():
        for place, index in enumerate(members, 1):
            players.append(Player(index + 1, names[index], len(players) + 1, name, place))
    return tuple(players)


def usual_groups(players: int, grouping: Grouping) -> int:
    """As few tables as seat everybody at most six to a table, or as many teams, but two at least."""
    return max(-(-players // true_colors.FULL_TABLE), 2 if grouping == "teams" else 1)


def split(guests: Sequence[Guest], groups: int, grouping: Grouping, rng: Random) -> list[Guest]:
    """The guests, dealt at random into groups whose sizes differ by at most one."""
    word = "Team" if grouping == "teams" else "Table"
    shuffled = rng.sample(range(len(guests)), len(guests))
    return [
        Guest(guests[index].name, f"{word} {group + 1}")
        for group in range(groups)
        for index in sorted(shuffled[group::groups])
    ]


def check_seating(game: Game) -> None:
    """Refuse a seating that the game cannot be played with."""
    fewest = colorful.FEWEST_PLAYERS if game.kind == "colorful" else true_colors.FEWEST_PLAYERS
    limits.check_players(len(game.players))
    if len(game.players) < fewest:
        raise InputError(
            f"{game.words.game} needs at least {fewest} players, and this game has {len(game.players)}. "
            "Add more players."
        )
    if game.settings.grouping == "room":
        return
    word = game.settings.group_word
    if game.kind == "true-colors" and word == "team":
        raise InputError("True Colors has no teams. Play it as tables.")
    for group, members in game.groups.items():
        names = listing([player.name for player in members])
        if group is None:
            raise InputError(ended(f"There is no {word} for {names}") + f" Give everybody a {word}.")
        if len(members) < fewest:
            raise InputError(
                f"A {word} needs at least {fewest} players, and “{group}” has "
                f"{counted(len(members), 'player')}: {ended(names)} Move somebody there, or join two {word}s."
            )


def group_label(game: Game, group: str | None) -> str:
    """A group's name as it is said: a table that a list calls '2' is 'Table 2'."""
    if group and group.isdecimal():
        return f"{game.settings.group_word.title()} {group}"
    return group or ""


def entrant_label(game: Game, name: str) -> str:
    """A name in the standings as it is said. With Teams it is a team's, and otherwise a player's."""
    return group_label(game, name) if game.settings.grouping == "teams" else name
