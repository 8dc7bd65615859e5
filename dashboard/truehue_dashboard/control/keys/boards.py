"""One object for each game's board: its keys, its keypad, and what it asks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from truehue.game.model import Game
from truehue.game.records import Player, Variant
from truehue.rules.palette import Color
from truehue.rules.true_colors import guess_keys, guess_word
from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions.votes import can_tally
from truehue_dashboard.control.window_state import Situation

DIGITS = frozenset("0123456789")
_HIGHEST_COUNT_KEY = 20
_MARK_KEYS: Mapping[str, c.Mark] = {"*": "star", "+": "right"}


@dataclass(frozen=True)
class PadKey:
    letter: str
    label: str
    command: c.Command
    hex: str = "#FFFFFF"
    is_out: bool = False


class BoardKeys(ABC):
    @abstractmethod
    def meaning(self, now: Situation, letter: str, *, shift: bool) -> c.Command:
        """The command for a letter, which is one character in capitals."""

    @abstractmethod
    def keypad(self, now: Situation) -> list[PadKey]: ...

    @abstractmethod
    def question(self, now: Situation, player: Player) -> str: ...

    @abstractmethod
    def hint(self, now: Situation) -> str: ...


class CardKeys(BoardKeys):
    def meaning(self, now: Situation, letter: str, *, shift: bool) -> c.Command:
        keys = [color.key for color in now.game.palette]
        if letter in DIGITS:
            return c.TypeSeat(now.cards_board.seat + letter)
        if letter in keys:
            return c.PlayCard(keys.index(letter), to_the_rest=shift)
        return c.Explain(
            _("No color has that key.") if now.is_secret else _("No color has the key {key}.", key=letter)
        )

    def keypad(self, now: Situation) -> list[PadKey]:
        colors = [
            PadKey(color.key, color.name, c.PlayCard(index), color.hex, index in now.game.removed)
            for index, color in enumerate(now.game.palette)
        ]
        return [*sorted(colors, key=lambda key: key.is_out), PadKey("-", _("away"), c.ToggleAway())]

    def question(self, now: Situation, player: Player) -> str:
        if now.game.settings.double and len(now.round.entry(player).colors) == 1:
            return _("{name}, your second card?", name=now.name(player))
        if now.game.settings.double:
            return _("{name}, your two cards?", name=now.name(player))
        if now.game.rules.plays_colors and not now.game.way.has_color_cards:
            return _("{name}, your color?", name=now.name(player))
        return _("{name}, your card?", name=now.name(player))

    def hint(self, now: Situation) -> str:
        return _("Type each card’s letter. Shift and a letter fills the rest.")


class VoteKeys(BoardKeys):
    def meaning(self, now: Situation, letter: str, *, shift: bool) -> c.Command:
        if letter in guess_keys():
            return c.GiveGuess(guess_keys()[letter], to_the_rest=shift)
        if now.step.phase == "guesses":
            return c.Explain(_("The guesses come first: m, s or n."))
        if letter in DIGITS:
            return c.TypeVotes(int(letter))
        if letter == "=":
            return c.BeginCount()
        colors = self._voting_cards(now.game)
        # Pink's key is I, but with no purple at the table, P can mean nothing else.
        initials = {color.name[0].upper(): player for player, color in colors.items()}
        if player := (initials | {color.key: player for player, color in colors.items()}).get(letter):
            return c.AddVote(player.id)
        return c.Explain(_("That key is no entry here."))

    def _voting_cards(self, game: Game) -> dict[Player, Color]:
        """Each player's color, where votes can be tallied."""
        players = game.players if can_tally(game) else ()
        return {player: color for player in players if (color := game.color_of(player))}

    def keypad(self, now: Situation) -> list[PadKey]:
        guesses = [PadKey(key, guess_word(guess), c.GiveGuess(guess)) for key, guess in guess_keys().items()]
        away = PadKey("-", _("away"), c.ToggleAway())
        if now.step.phase == "guesses":
            return [*guesses, away]
        most = min(2 * max(map(len, now.game.tables.values())), _HIGHEST_COUNT_KEY)
        counts = [PadKey(str(count), "", c.GiveCount(count)) for count in range(most + 1)]
        tally = [
            PadKey(f"+{color.key}", "", c.AddVote(player.id), color.hex)
            for player, color in self._voting_cards(now.game).items()
        ]
        takes_guesses = now.step.phase == "entry" or (now.tiles.is_picked and not now.tiles.recount)
        return [*(guesses if takes_guesses else ()), *counts, *tally, away]

    def question(self, now: Situation, player: Player) -> str:
        name = now.name(player)
        if now.step.phase == "entry":  # the room reads this too, and must not call out a count
            return _("From the sheet: {name}", name=name)
        if now.step.phase == "guesses":
            return _("What does {name} guess: most, some or none?", name=name)
        if now.is_secret:
            return _("Count in silence, and type the votes for {name}.", name=name)
        return _("How many votes did {name} get?", name=name)

    def hint(self, now: Situation) -> str:
        if now.step.phase == "guesses":
            return _("Type m, s or n for each player.")
        if now.step.phase == "counts" and not can_tally(now.game):
            return _("Type each count (10 is =10).")
        if now.step.phase == "counts":
            return _("Type each count (10 is =10), or each vote’s color letter as it comes out.")
        return _("Type each guess and count, like m5 s3 n0.")


class StarKeys(BoardKeys):
    def meaning(self, now: Situation, letter: str, *, shift: bool) -> c.Command:
        if letter in _MARK_KEYS:
            return c.Switch(_MARK_KEYS[letter])
        return c.TypePlace(int(letter)) if letter in DIGITS else c.Explain(_("That key is no entry here."))

    def keypad(self, now: Situation) -> list[PadKey]:
        return [
            PadKey("*", _("star"), c.Switch("star")),
            PadKey("+", _("guessed right"), c.Switch("right")),
            PadKey("-", _("away"), c.ToggleAway()),
        ]

    def question(self, now: Situation, player: Player) -> str:
        return ""  # the wall asks the whole table

    def hint(self, now: Situation) -> str:
        return _(
            "Click the marks. By keys, 2* 1+ 4+ marks the second, first and fourth, and > is the next table."
        )


_KEYS: Mapping[Variant, BoardKeys] = {"colorful": CardKeys(), "true-colors": VoteKeys(), "stars": StarKeys()}


def keys_of(game: Game) -> BoardKeys:
    return _KEYS[game.variant]
