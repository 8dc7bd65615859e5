"""Scoring Colorful, and wording its verdicts."""

from collections.abc import Iterator, Sequence

from truehue.game.checks import card_faults
from truehue.game.model import Game
from truehue.game.records import Player, Round
from truehue.results.judges.judge import Judge, Outcome
from truehue.rules import colorful
from truehue.rules.colorful import Laid
from truehue.rules.tally import Tally
from truehue.text import isolated, listing, quoted, shortened
from truehue.words import _, ngettext, number


def laid(game: Game, round: Round, players: Sequence[Player]) -> dict[str, Laid]:
    """Return each player's cards in a round, by the player's name. Those without cards are left out."""
    colors = {player.name: round.entry(player).colors for player in players}
    names = {cards: tuple(game.palette[card].name for card in cards) for cards in set(colors.values())}
    return {player: names[cards] for player, cards in colors.items() if cards}


class ColorfulJudge(Judge):
    play_columns = ("color",)

    def outcome(self, game: Game, round: Round, players: Sequence[Player]) -> Outcome:
        cards = laid(game, round, players)
        tally = colorful.judge(cards.values())
        if game.has_teams:
            teams = {team or "": laid(game, round, members).values() for team, members in game.groups.items()}
            points = {team: colorful.team_points(own) for team, own in teams.items()}
            possible = {team: colorful.team_possible(own) for team, own in teams.items()}
            return Outcome(round, tally, points, possible, present=tuple(cards))
        points = {player.name: colorful.points(cards.get(player.name, ()), tally) for player in players}
        return Outcome(round, tally, points, present=tuple(cards))

    def play(self, game: Game, outcome: Outcome, player: Player) -> tuple[object, ...]:
        cards = outcome.round.entry(player).colors
        return (" + ".join(game.palette[card].name for card in cards),)

    def broken_rules(self, game: Game) -> Iterator[tuple[int, str]]:
        complete = {round.number for round in game.played}
        for fault in card_faults(game, game.players):
            if fault.round in complete:
                yield fault.round, fault.sentence()

    def sides(self, game: Game, outcome: Outcome, players: Sequence[Player]) -> dict[str, list[str]]:
        cards = laid(game, outcome.round, players)
        return {color: [name for name in cards if color in cards[name]] for color in outcome.tally.leaders}

    def gains_had_won(
        self, game: Game, outcome: Outcome, players: Sequence[Player], leader: str
    ) -> dict[str, int]:
        return dict.fromkeys(self.sides(game, outcome, players)[leader], 1)

    def could_overtake(self, game: Game, outcome: Outcome, players: Sequence[Player], rival: str) -> bool:
        """Whether somebody laid the leader without the rival. With Double Colors, all may have laid both."""
        leader = outcome.tally.leaders[0]
        return any(leader in own and rival not in own for own in laid(game, outcome.round, players).values())

    def verdict(self, game: Game, outcome: Outcome, leaders: str) -> str:
        tally, teams = outcome.tally, outcome.possible is not None
        cards = tally.total
        match tally.verdict:
            case "unanimous" if teams:
                return _("Everybody played {colors}!", colors=leaders)
            case "unanimous":
                return _("Everybody played {colors}: a point each!", colors=leaders)
            case "majority" if teams:
                return ngettext(
                    "{color} leads the room with {top} of {count} card. Teams score their own matches.",
                    "{color} leads the room with {top} of {count} cards. Teams score their own matches.",
                    cards,
                    color=leaders,
                    top=number(tally.top),
                )
            case "majority":
                return ngettext(
                    "{color} wins with {top} of {count} card: a point each.",
                    "{color} wins with {top} of {count} cards: a point each.",
                    cards,
                    color=leaders,
                    top=number(tally.top),
                )
            case "tie" if teams:
                return ngettext(
                    "{colors} tie with {count} card each. Teams score their own matches.",
                    "{colors} tie with {count} cards each. Teams score their own matches.",
                    tally.top,
                    colors=leaders,
                )
            case "tie":
                return ngettext(
                    "{colors} tie with {count} card each, so nobody scores.",
                    "{colors} tie with {count} cards each, so nobody scores.",
                    tally.top,
                    colors=leaders,
                )
            case "no_match" if cards:
                return _("No color was played twice, so nobody scores.")
            case "no_match":
                return _("Nobody played this round.")

    def brief_no_match(self, tally: Tally) -> str:
        return _("No match") if tally.counts else _("No verdict")

    def tie_detail(self, game: Game, outcome: Outcome, players: Sequence[Player]) -> str:
        sides = self.sides(game, outcome, players)
        characters_a_side = max(15, 150 // len(sides))
        return " ".join(
            _("{color}: {names}.", color=isolated(color), names=listing(names, characters_a_side))
            for color, names in sides.items()
        )

    def mention(self, game: Game, round: Round) -> str:
        if subject := round.prompt or game.category(round):
            return quoted(shortened(subject, 40))
        return _("round {number}", number=round.number)

    def winning_score(self, points: str, outcomes: Sequence[Outcome], players: int, winners: int) -> str:
        if players == 2:  # their totals are always equal
            return ngettext(
                "You matched in {matched} of {count} round. Match in all of them to win together!",
                "You matched in {matched} of {count} rounds. Match in all of them to win together!",
                len(outcomes),
                matched=sum(outcome.tally.verdict == "unanimous" for outcome in outcomes),
            )
        if winners > 1:
            return ngettext(
                "{points} each from {count} round.",
                "{points} each from {count} rounds.",
                len(outcomes),
                points=points,
            )
        return ngettext(
            "{points} from {count} round.",
            "{points} from {count} rounds.",
            len(outcomes),
            points=points,
        )

    def close_call_title(self) -> str:
        return _("Decided by one card")

    def close_call(self, round: str, leader: str, rival: str) -> str:
        return _(
            "One card would have turned {round} from {leader} to {rival}.",
            round=round,
            leader=leader,
            rival=rival,
        )

    def close_calls(self, count: int) -> str:
        return ngettext(
            "One card would have turned {count} verdict.",
            "One card would have turned each of these {count} verdicts.",
            count,
        )
