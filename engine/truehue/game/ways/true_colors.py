"""The ways of answering in True Colors."""

from dataclasses import replace

from truehue.game.records import Settings, Variant
from truehue.game.ways.way import Cue, Move, Sign, Way
from truehue.rules.true_colors import guess_word
from truehue.words import _


def _writing_down() -> Move:
    return Move((("sheet", ""),), _("Write down each guess and count."))


class VotingCards(Way):
    variant = "true-colors"
    supplies = "cards"
    source = "scan"
    has_voting_cards = True

    def seconds_to_enter(self, players: int, cards_due: int, rounds: int) -> float:
        return 3 * players

    def plays(self, who: str) -> str:
        return _("{who} plays with cards", who=who)

    def description(self) -> str:
        return _("From the box, or printed. You type the guesses and votes.")

    def rule(self, cue: Cue) -> str:
        return _("Who fits the question best? Put two votes in the box, in secret, and never for yourself.")

    def seating(self, cue: Cue) -> str:
        return _("Choose a color. Take its token, and two voting cards for each other player at your table.")

    def answering(self, cue: Cue) -> str:
        return _("Put two votes in the box: both for one player or split, never for yourself.")

    def moves(self) -> tuple[Move, ...]:
        return (
            Move((("box", ""),), _("Put two votes in the box, never for yourself.")),
            Move((("token", ""),), _("Guess your own votes: most, some or none.")),
            Move((("tally", ""),), _("Open the box, and count.")),
            _writing_down(),
        )

    def board(self, cue: Cue) -> str:
        if cue.phase == "guesses":
            return _("Guess with your token: did you get the most votes, some, or none?")
        if cue.phase == "counts":
            return _("Open the box.")
        return _("Hand in your table’s guesses and counts, in writing.")

    def after_the_reveal(self, cue: Cue) -> str:
        return _("Sort the votes, and give every voting card back.")


class Cup(Way):
    variant: Variant = "true-colors"
    goes_by_seat = False

    def seconds_to_enter(self, players: int, cards_due: int, rounds: int) -> float:
        return 3 * players

    def plays(self, who: str) -> str:
        return _("{who} plays with scraps and a cup", who=who)

    def description(self) -> str:
        return _("Votes go on scraps, into a cup. You type the guesses and votes.")

    def rule(self, cue: Cue) -> str:
        return _("Who at your table fits best? Put two names in the cup, in secret, and never your own.")

    def seating(self, cue: Cue) -> str:
        return _(
            "Each table needs a cup, and one of you to count. Everybody needs a pen and scraps of paper."
        )

    def answering(self, cue: Cue) -> str:
        return _(
            "Vote in secret: write a name from your table on each of two scraps, and fold them into the cup. "
            "One name twice is fine, your own is not."
        )

    def moves(self) -> tuple[Move, ...]:
        signs: tuple[tuple[Sign, str], ...] = (
            ("thumb", guess_word("most")),
            ("flat hand", guess_word("some")),
            ("fist", guess_word("none")),
        )
        return (
            Move((("cup", ""),), _("Put two names from your table in the cup, never your own.")),
            Move(signs, _("Guess your own votes, all at once.")),
            Move((("tally", ""),), _("Empty the cup, and count.")),
            _writing_down(),
        )

    def board(self, cue: Cue) -> str:
        if cue.phase == "guesses":
            return _("All at once: thumb up for the most votes, flat hand for some, fist for none.")
        if cue.phase == "counts":
            return _("Empty the cup.")
        return _("Hand in your table’s guesses and counts, in writing.")

    def after_the_reveal(self, cue: Cue) -> str:
        return _("Throw the scraps away.")


class Stars(Cup):
    variant = "stars"

    def with_house_rules(self, settings: Settings) -> Settings:
        return replace(settings, ties=Settings().ties)  # all who tie are stars

    def seconds_to_enter(self, players: int, cards_due: int, rounds: int) -> float:
        return 2 * players

    def plays(self, who: str) -> str:
        return _("{who} plays with scraps, cups and stars", who=who)

    def description(self) -> str:
        return _("Votes go on scraps, into a cup. Each table tells you its star and who guessed right.")

    def moves(self) -> tuple[Move, ...]:
        compare = _("Who got the most is your star. Who guessed right?")
        return (*super().moves()[:-1], Move((("star", ""), ("tick", "")), compare))

    def board(self, cue: Cue) -> str:
        return ""
