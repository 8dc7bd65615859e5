"""What is wrong with a round. The board, a sheet and a photo all get these same sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from truehue.game.model import Game, Player, Round
from truehue.game.seating import group_label
from truehue.rules import colorful, true_colors
from truehue.text import ended, isolated

_SENTENCES: dict[colorful.Fault, tuple[str, str]] = {
    "spent": ("{name} has already played {color}", "{name} has already played that color"),
    "removed": ("{name} played {color}, which was removed", "{name} played a color that was removed"),
    "twice": ("{name} laid {color} twice", "{name} laid one color twice"),
    "short": ("{name} laid only one card, {color}", "{name} laid only one card"),
}


@dataclass(frozen=True)
class CardFault:
    round: int
    player: Player
    kind: colorful.Fault
    color: str

    def sentence(self, *, secret: bool = False) -> str:
        return ended(_SENTENCES[self.kind][secret].format(name=isolated(self.player.name), color=self.color))


def card_faults(game: Game, players: Sequence[Player]) -> Iterator[CardFault]:
    """Every Colorful card of these players that breaks a rule, player by player."""
    due = game.cards_due
    for player in players:
        spent: set[int] = set()
        for round in game.rounds.values():
            cards = round.entry(player).colors
            if fault := colorful.card_fault(cards, spent, game.removed, due):
                yield CardFault(round.number, player, fault[0], game.palette[fault[1]].name)
            if not game.settings.cards_return:
                spent.update(cards)


def votes(round: Round, table: Sequence[Player]) -> dict[str, int]:
    """The counts of those who are present at a True Colors table; one not yet entered is 0."""
    return {player.name: entry.votes or 0 for player in table if not (entry := round.entry(player)).away}


def count_fault(game: Game, round: Round, table: Sequence[Player]) -> str | None:
    """Why a table's votes cannot be right, if so."""
    counts = votes(round, table)
    if 0 < len(counts) < true_colors.FEWEST_PLAYERS:
        fault: str | None = f"Fewer than {true_colors.FEWEST_PLAYERS} are present, so nobody scores."
    else:
        fault = true_colors.count_fault(counts)
    label = group_label(game, table[0].group)
    return f"{isolated(label)}: {fault}" if fault and label else fault
