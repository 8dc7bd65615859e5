"""Finds what breaks the rules in a round. The board, a sheet and a photo all get these sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from truehue.game.model import Game
from truehue.game.records import Player, Round
from truehue.game.seating import at_group
from truehue.rules import colorful, true_colors
from truehue.text import isolated
from truehue.words import _


@dataclass(frozen=True)
class CardFault:
    round: int
    player: Player
    kind: colorful.Fault
    color: str

    def sentence(self, *, secret: bool = False) -> str:
        """Say what is wrong. With `secret`, the color is not named."""
        name, color = isolated(self.player.name), self.color
        match self.kind:
            case "spent" if secret:
                return _("{name} has already played that color.", name=name)
            case "spent":
                return _("{name} has already played {color}.", name=name, color=color)
            case "removed" if secret:
                return _("{name} played a color that was removed.", name=name)
            case "removed":
                return _("{name} played {color}, which was removed.", name=name, color=color)
            case "twice" if secret:
                return _("{name} laid one color twice.", name=name)
            case "twice":
                return _("{name} laid {color} twice.", name=name, color=color)
            case "short" if secret:
                return _("{name} laid only one card.", name=name)
            case "short":
                return _("{name} laid only one card, {color}.", name=name, color=color)


def card_faults(game: Game, players: Sequence[Player]) -> Iterator[CardFault]:
    """Every Colorful card of these players that breaks a rule, player by player."""
    due = game.cards_due
    for player in players:
        spent: set[int] = set()
        for round in game.rounds.values():
            cards = round.entry(player).colors
            if fault := colorful.card_fault(cards, spent, game.removed, due):
                kind, card = fault
                yield CardFault(round.number, player, kind, game.palette[card].name)
            if not game.settings.cards_return:
                spent.update(cards)


def votes(round: Round, table: Sequence[Player]) -> dict[str, int]:
    """The counts of those who are present at a True Colors table; one not yet entered is 0."""
    return {player.name: entry.votes or 0 for player in table if not (entry := round.entry(player)).away}


def count_fault(game: Game, round: Round, table: Sequence[Player]) -> str | None:
    """Why a table's votes or stars cannot be right, if so."""
    counts = votes(round, table)
    if 0 < len(counts) < true_colors.FEWEST_PLAYERS:
        fault: str | None = _(
            "Fewer than {fewest} are present, so nobody scores.", fewest=true_colors.FEWEST_PLAYERS
        )
    elif game.rules.has_stars:
        fault = _("There is no star.") if counts and not any(round.entry(p).star for p in table) else None
    else:
        fault = true_colors.count_fault(counts)
    return fault and at_group(game, table[0].group, fault)
