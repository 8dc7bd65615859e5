"""Whom a board still waits for, and what is recorded when the room goes on without them."""

from collections.abc import Sequence
from dataclasses import replace

from truehue.game.events import Entered
from truehue.game.model import AWAY, Entry, Game, Player
from truehue.game.steps import Phase, Step


def is_open(game: Game, phase: Phase, entry: Entry) -> bool:
    """Whether this board has a key to take for a player."""
    if entry.away:
        return False
    if game.kind == "colorful":
        return len(entry.colors) < game.cards_due
    return entry.guess is None if phase == "guesses" else entry.votes is None


def still_open(game: Game, step: Step, players: Sequence[Player]) -> list[Player]:
    round = game.rounds[step.round]
    return [player for player in players if is_open(game, step.phase, round.entry(player))]


def missing(game: Game, step: Step, table: Sequence[Player]) -> list[Player]:
    """Who is not in yet. A table can be complete, and its board still have guesses to take."""
    round, players = game.rounds[step.round], still_open(game, step, table)
    if step.phase == "guesses" or game.kind == "colorful" or game.waits_for(round, table):
        return players
    return [player for player in players if step.phase == "entry" and round.entry(player).guess is None]


def go_on(game: Game, step: Step) -> list[Entered]:
    """Who has nothing entered sits out, unless they have guessed or the votes show that they played."""
    round, entries = game.rounds[step.round], {}
    for table in game.tables.values() if step.phase != "guesses" else ():
        counted = round.box_is_empty(table)
        for player in table:
            if not (entry := round.entry(player)).done:
                entries[player.id] = replace(entry, votes=0) if entry.guess or counted else AWAY
    return [Entered(round.number, entries)] if entries else []
