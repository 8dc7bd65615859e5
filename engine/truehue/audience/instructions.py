"""What the wall tells the room to do with its hands. There is one object for each way of answering."""

from abc import ABC, abstractmethod

from truehue.audience import teams
from truehue.audience.boards import SMALL_ROOM
from truehue.audience.scene import Scene, is_secret
from truehue.game.steps import is_laid_ahead
from truehue.words import _


class Instructions(ABC):
    def __init__(self, scene: Scene) -> None:
        self.scene, self.game = scene, scene.game
        self.double = scene.game.settings.double

    @abstractmethod
    def rule(self) -> str:
        """How one answers, for “How to play”."""

    @abstractmethod
    def answering(self) -> str:
        """Under the subject or question."""

    def seating(self) -> str:
        return ""

    def removing(self) -> str:
        return _("Everybody takes the same colors out of their hand.")

    def locking_in(self) -> str:
        return _("How many votes did you get? Show your guess before the box is opened.")

    def guessing(self) -> tuple[str, str, str]:
        """How to show most, some and none, if there are no cards for that."""
        return "", "", ""

    def board(self) -> str:
        return ""

    def after_the_reveal(self) -> str:
        return ""


class ColorCards(Instructions):
    def rule(self) -> str:
        if self.double:
            return _("Everybody lays two cards face down. A color is played only once.")
        return _("Everybody lays one card face down. A color is played only once.")

    def seating(self) -> str:
        if self.game.settings.grouping == "tables":
            return _("Find your table, and take a hand of color cards.")
        if self.game.settings.grouping == "teams":
            return _("Find your team, and take a hand of color cards.")
        if len(self.game.players) > SMALL_ROOM:
            return _("Take a hand of color cards.")
        return _("Sit clockwise in this order, and take a hand of color cards.")

    def answering(self) -> str:
        game, round = self.game, self.scene.round
        if teams.has_teams(game) and self.double:
            return _("Pick two that your team will pick. Lay them face down, in a row.")
        if teams.has_teams(game):
            return _("Pick what your team will pick. Lay it face down, in a row.")
        follows_another = is_laid_ahead(game, round) and round.number > min(game.rounds)
        if follows_another and self.double:
            return _("Pick two that most of the others will pick. Lay them face down, right of the last.")
        if follows_another:
            return _("Pick what most of the others will pick. Lay it face down, right of the last.")
        if self.double:
            return _("Pick two that most of the others will pick. Lay them face down.")
        return _("Pick what most of the others will pick. Lay it face down.")

    def board(self) -> str:
        stage = self.scene.stage
        if is_secret(self.game, stage, stage.step.round):
            return _("Hand these cards in face down.") if self.double else _("Hand this card in face down.")
        if self.double:
            return _("Turn these cards face up, and call out in seat order.")
        return _("Turn this card face up, and call out in seat order.")

    def after_the_reveal(self) -> str:
        if not self.game.settings.cards_return:
            return _("Put these cards aside.") if self.double else _("Put this card aside.")
        if self.double:
            return _("Take these cards back into your hand.")
        return _("Take this card back into your hand.")


class Slips(Instructions):
    def rule(self) -> str:
        if self.double:
            return _("Everybody marks two colors on their slip, in secret. A color is played only once.")
        return _("Everybody marks one color on their slip, in secret. A color is played only once.")

    def seating(self) -> str:
        return _("Take the slip with your name on it, and a pen.")

    def removing(self) -> str:
        return _("Everybody strikes the names of these colors out on their slip.")

    def answering(self) -> str:
        column = self.scene.round.number
        if teams.has_teams(self.game) and self.double:
            return _("Pick two that your team will pick. Mark them in column {column}.", column=column)
        if teams.has_teams(self.game):
            return _("Pick what your team will pick. Mark it in column {column}.", column=column)
        if self.double:
            return _(
                "Pick two that most of the others will pick. Mark them in column {column}.", column=column
            )
        return _("Pick what most of the others will pick. Mark it in column {column}.", column=column)

    def board(self) -> str:
        return _("Hand your slip in, face down.")


class Chat(Instructions):
    def rule(self) -> str:
        if self.double:
            return _("Everybody types two colors, and all send them at the same moment.")
        return _("Everybody types one color, and all send it at the same moment.")

    def seating(self) -> str:
        return _("Open the chat. Your answers go there.")

    def removing(self) -> str:
        return _("Nobody may choose these colors.")

    def answering(self) -> str:
        if teams.has_teams(self.game) and self.double:
            return _("Type two that your team will pick. Wait to send them!")
        if teams.has_teams(self.game):
            return _("Type what your team will pick. Wait to send it!")
        if self.double:
            return _("Type two that most of the others will pick. Wait to send them!")
        return _("Type what most of the others will pick. Wait to send it!")

    def board(self) -> str:
        return _("Send your answer now!")


class RaisedHands(Instructions):
    def rule(self) -> str:
        return _("Everybody settles on a color in silence, and raises a hand when it is called.")

    def answering(self) -> str:
        return _("Pick what most of the others will pick. Keep it to yourself, and stick to it!")

    def board(self) -> str:
        return _("One hand each, for the color that you picked.")


class VotingCards(Instructions):
    def rule(self) -> str:
        return _("Who fits the question best? Put two votes in the box, in secret, and never for yourself.")

    def seating(self) -> str:
        return _("Take your three guess cards, and two voting cards for each other player at your table.")

    def answering(self) -> str:
        return _("Put two votes in the box: both for one player or split, never for yourself.")

    def board(self) -> str:
        if self.scene.stage.step.phase == "guesses":
            return _("Show your guess card: did you get the most votes, some, or none?")
        if self.scene.stage.step.phase == "counts":
            return _("Open the box.")
        return _("Open your box, and note each guess and count.")

    def after_the_reveal(self) -> str:
        return _("Sort the votes, and give every voting card back.")


class ScrapPaper(Instructions):
    def rule(self) -> str:
        return _("Who at your table fits best? Put two names in the cup, in secret, and never your own.")

    def seating(self) -> str:
        return _(
            "Each table needs a cup, and one of you to count. Everybody needs a pen and scraps of paper."
        )

    def answering(self) -> str:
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

    def board(self) -> str:
        if self.scene.stage.step.phase == "guesses":
            return _("All at once: thumb up for the most votes, flat hand for some, fist for none.")
        if self.scene.stage.step.phase == "counts":
            return _("Empty the cup.")
        return _("Counters: empty the cup, count, and hand in each guess and count.")

    def after_the_reveal(self) -> str:
        return _("Throw the scraps away.")


def for_scene(scene: Scene) -> Instructions:
    match scene.game.settings.way:
        case "cards":
            return VotingCards(scene) if scene.game.rules.has_votes else ColorCards(scene)
        case "slips":
            return Slips(scene)
        case "paste":
            return Chat(scene)
        case "hands":
            return RaisedHands(scene)
        case "cup":
            return ScrapPaper(scene)
