"""Whom a board still waits for, and what is recorded when the room goes on without them."""

from collections.abc import Sequence
from dataclasses import replace

from truehue.game.events import Entered
from truehue.game.model import AWAY, Entry, Game, Player
from truehue.game.steps import Phase, Step


def is_open(game: Game, phase: Phase, entry: Entry) -> bool:
    """Whether this board has a key to take for a player."""
    return not entry.away and game.rules.is_open(game, phase, entry)


def still_open(game: Game, step: Step, players: Sequence[Player]) -> list[Player]:
    round = game.rounds[step.round]
    return [player for player in players if is_open(game, step.phase, round.entry(player))]


def missing(game: Game, step: Step, table: Sequence[Player]) -> list[Player]:
    """Who is not in yet. A table can be complete, and its board still have guesses to take."""
    return game.rules.still_needed(game, step, table, still_open(game, step, table))


def go_on(game: Game, step: Step) -> list[Entered]:
    """Who has nothing entered sits out, unless they have guessed or the votes show that they played."""
    if step.phase == "guesses":
        return []
    round = game.rounds[step.round]
    entries = {}
    for table in game.tables.values():
        votes_add_up = round.box_is_empty(table)
        for player in table:
            entry = round.entry(player)
            if not entry.done:
                entries[player.id] = replace(entry, votes=0) if entry.guess or votes_add_up else AWAY
    return [Entered(round.number, entries)] if entries else []
