"""The ways of answering in True Colors."""

from truehue.game.ways.way import Cue, Way
from truehue.words import _


class VotingCards(Way):
    variant = "true-colors"
    sources = ("scan",)
    has_voting_cards = True

    def seconds_to_enter(self, players: int, cards_due: int, rounds: int) -> float:
        return 3 * players

    def label(self) -> str:
        return _("With cards")

    def description(self) -> str:
        return _("From the box, or printed. You type one key for each card.")

    def rule(self, cue: Cue) -> str:
        return _("Who fits the question best? Put two votes in the box, in secret, and never for yourself.")

    def seating(self, cue: Cue) -> str:
        return _("Take your three guess cards, and two voting cards for each other player at your table.")

    def answering(self, cue: Cue) -> str:
        return _("Put two votes in the box: both for one player or split, never for yourself.")

    def board(self, cue: Cue) -> str:
        if cue.phase == "guesses":
            return _("Show your guess card: did you get the most votes, some, or none?")
        if cue.phase == "counts":
            return _("Open the box.")
        return _("Open your box, and note each guess and count.")

    def after_the_reveal(self, cue: Cue) -> str:
        return _("Sort the votes, and give every voting card back.")


class Cup(Way):
    variant = "true-colors"
    goes_by_seat = False

    def seconds_to_enter(self, players: int, cards_due: int, rounds: int) -> float:
        return 3 * players

    def label(self) -> str:
        return _("Scrap paper and a cup")

    def description(self) -> str:
        return _("Nothing to print. The wall tells the room how to vote.")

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

    def locking_in(self) -> str:
        return _(
            "How many of your table’s votes did you get? Show it all at once. Your counter writes it down."
        )

    def guessing(self) -> tuple[str, str, str]:
        return _("Thumb up"), _("Flat hand"), _("Fist")

    def board(self, cue: Cue) -> str:
        if cue.phase == "guesses":
            return _("All at once: thumb up for the most votes, flat hand for some, fist for none.")
        if cue.phase == "counts":
            return _("Empty the cup.")
        return _("Counters: empty the cup, count, and hand in each guess and count.")

    def after_the_reveal(self, cue: Cue) -> str:
        return _("Throw the scraps away.")
