"""A made-up game of each kind, to watch."""

from dataclasses import replace

from truehue.game.model import Game
from truehue.game.records import Entry, Kind, Round, Settings
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest
from truehue.game.setup import seated_game, usual_way, with_way
from truehue.rules.palette import STANDARD
from truehue.rules.true_colors import GUESS_KEYS
from truehue.words import _

_NAMES = "Amara Ben Carmen Dmitri Elif Femi Greta Hiro Inés Jonas Kai Leila".split()

_Rounds = dict[str, list[Entry]]  # each prompt, with the entries player by player


def demo_game(kind: Kind) -> Game:
    played = {"colorful": _colorful, "true-colors": _true_colors}[kind]()
    rounds = {
        number: Round(number, prompt, dict(enumerate(entries, 1)))
        for number, (prompt, entries) in enumerate(played.items(), 1)
    }
    guests = [Guest(name) for name in _NAMES[: len(rounds[1].entries)]]
    settings = with_way(kind, Settings(), usual_way(kind, "nothing", len(guests)))
    return replace(seated_game(kind, guests, settings, RULES[kind].palette), all_rounds=rounds)


def _colorful() -> _Rounds:
    keys = [color.key for color in STANDARD]

    def cards(typed: str) -> list[Entry]:
        return [Entry(colors=(keys.index(key),)) for key in typed.split()]

    return {
        _("A volcano"): cards("R R O R K R O O A R R O"),
        _("Saturday morning"): cards("Y S Y O S Y S W Y S L I"),
        _("The smell of rain"): cards("G A G B G N A G S S B A"),
    }


def _true_colors() -> _Rounds:
    def counts(typed: str) -> list[Entry]:
        """Parse entries such as M5, which guessed “most” and got five votes."""
        return [Entry(guess=GUESS_KEYS[keys[0]], votes=int(keys[1:])) for keys in typed.split()]

    return {
        _("Who would name every pigeon in the park?"): counts("M5 S3 N0 S1 N1 S2"),
        _("Who would pack a waffle iron for a camping trip?"): counts("S1 M4 S4 N0 S2 N1"),
        _("Who would greet the aliens first?"): counts("N0 S1 S2 M7 S2 S0"),
    }
