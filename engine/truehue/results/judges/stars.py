"""Scoring True Colors with stars, and wording its verdicts. It knows no counts."""

from collections.abc import Sequence

from truehue.game.model import Game
from truehue.game.records import Player, Round
from truehue.results.judges.judge import Outcome
from truehue.results.judges.true_colors import TrueColorsJudge
from truehue.rules import true_colors
from truehue.words import _, ngettext


class StarsJudge(TrueColorsJudge):
    play_columns = ("star", "right")

    def outcome(self, game: Game, round: Round, players: Sequence[Player]) -> Outcome:
        entries = {player.name: entry for player in players if not (entry := round.entry(player)).away}
        if len(entries) < true_colors.FEWEST_PLAYERS:
            entries = {}
        tally = true_colors.judge_stars([name for name, entry in entries.items() if entry.star])
        points = {
            player.name: int(player.name in entries and entries[player.name].right) for player in players
        }
        return Outcome(round, tally, points, present=tuple(entries))

    def play(self, game: Game, outcome: Outcome, player: Player) -> tuple[object, ...]:
        entry = outcome.round.entry(player)
        return bool(entry.star), entry.right

    def gains_had_won(
        self, game: Game, outcome: Outcome, players: Sequence[Player], leader: str
    ) -> dict[str, int]:
        return {}  # what the stars guessed is not known

    def verdict(self, game: Game, outcome: Outcome, leaders: str) -> str:
        if stars := len(outcome.tally.leaders):
            return ngettext("{names} is the star.", "{names} are the stars.", stars, names=leaders)
        return _("There is no star.") if outcome.present else _("Fewer than three played, so nobody scores.")
