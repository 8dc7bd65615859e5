"""Which color a message means. One that could mean something else is never guessed at."""

import re
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from typing import Literal, assert_never

from truehue.game.model import Game
from truehue.reading.headings import plain
from truehue.reading.results.answers import ColorNames
from truehue.rules.color_names import COLOR_OF_EMOJI, HEARTS
from truehue.words import _

Doubt = Literal["no color", "too many", "negation", "question", "in passing", "no name"]

_NEGATIONS = frozenset(
    "no not never neither nor nope except isnt dont doesnt cant cannot wont wouldnt aint "
    "ni nunca pas non jamais sauf nicht kein keine nie nein nao nem niet geen nee".split()
)
# Slack and Discord copy an emoji as its code, and :white_check_mark: is no vote for white.
_OTHER_EMOJI_CODE = re.compile(r":(?!\w{0,30}(?:circle|square|heart):)\w{2,40}:")
_LINK_OR_MENTION = re.compile(r"(?:https?://|@)\S+")
_PAUSE = re.compile(r"[,;+/&.!，、]")
_CHANGE_OF_MIND = re.compile(r"(?i)^(?:.*(?:->|=>|→)|no+ (?:wait|actually|sorry)\b)")
# What people put around an answer. With any other word beside it, a color may be mere talk.
_AROUND_AN_ANSWER = frozenset(
    """i im id ill my me its it is be to a the for with and or say think guess pick choose chose go going vote
    answer color colour final change changed make that mean meant feel feels seems would will must gotta has
    maybe probably definitely def obviously actually totally so very really sure wait sorry oops um umm hmm
    lol haha ok okay yes yeah please pls too also again all way then of course large circle square heart
    yo creo que es el digo elijo voy con y quizas mi respuesta para tambien
    je pense dis choisis cest le du et moi pour ma reponse aussi
    ich denke glaube sage nehme ist und vielleicht meine antwort fur mich auch
    eu acho escolho e minha resposta io penso dico scelgo il mia risposta
    ik denk kies het en mijn antwoord""".split()
)
_GIVES_A_REASON = frozenset("because cause cos bc like since as porque como parce car comme weil wie".split())


@dataclass(frozen=True)
class Meaning:
    """The colors that a message names. With a `doubt`, they are not its answer."""

    colors: tuple[int, ...] = ()
    doubt: Doubt | None = None
    is_bare: bool = False  # it says nothing else


class ColorReader:
    def __init__(self, game: Game) -> None:
        self.names = ColorNames(game.palette)
        self._due = game.cards_due
        self._longest = max(3, *(len(plain(color.name).split()) for color in game.palette))
        words = {word for player in game.players for word in plain(player.name).split()}
        self._players = frozenset(filter(self.names.is_foreign, words))
        self._read: dict[str, Meaning] = {}

    def meaning(self, message: str) -> Meaning:
        if message not in self._read:
            self._read[message] = self._meaning(message)
        return self._read[message]

    def _meaning(self, message: str) -> Meaning:
        if self.names.is_no_answer(message):
            return Meaning(doubt="no color")
        if (whole := self.names.named(message)) is not None and not _asks(message):
            is_one_name = not _PAUSE.search(message) or _PAUSE.search(self.names.palette[whole].name)
            if is_one_name:  # “sky, blue” is two
                return Meaning((whole,), is_bare=True)
        text = _LINK_OR_MENTION.sub(" ", _OTHER_EMOJI_CODE.sub(" ", message))
        text = _CHANGE_OF_MIND.sub(" ", text)
        # Beside another color, Rosa is the player of that name.
        phrases = self._phrases(text, self._players)
        if not any(map(_has_a_color, phrases)):
            phrases = self._phrases(text, frozenset())
        parts = [part for phrase in phrases for part in phrase]
        named = [part for part in parts if isinstance(part, int)]
        words = [part for part in parts if isinstance(part, str)]
        if not named and (named := self._keys(words, text)):
            words = []
        colors = tuple(dict.fromkeys(named or self._emoji(text, has_words=bool(words))))
        if not colors:
            return Meaning(doubt="no color")
        if _asks(text):
            return Meaning(colors, "question")
        from_the_color_on = list(dropwhile(lambda phrase: not _has_a_color(phrase), phrases)) or phrases
        if any(part in _NEGATIONS for phrase in from_the_color_on for part in phrase):  # but “no, blue”
            return Meaning(colors, "negation")
        if len(colors) > self._due or (len(colors) > 1 and not {"or", "o", "ou", "oder"}.isdisjoint(words)):
            return Meaning(colors, "too many")
        if not all(_is_an_answer(phrase) for phrase in phrases if _has_a_color(phrase)):
            return Meaning(colors, "in passing")
        return Meaning(colors, is_bare=not words)

    def _phrases(self, text: str, no_colors: frozenset[str]) -> list[list[int | str]]:
        return [self._parts(plain(phrase).split(), no_colors) for phrase in _PAUSE.split(text)]

    def _parts(self, words: list[str], no_colors: frozenset[str]) -> list[int | str]:
        """The words, with a color in place of each name. “Sky blue” is one name, so the longest counts."""
        parts: list[int | str] = []
        start = 0
        while start < len(words):
            for length in range(min(self._longest, len(words) - start), 0, -1):
                letters = "".join(words[start : start + length])
                if (color := None if letters in no_colors else self.names.spelled(letters)) is not None:
                    break
            parts.append(words[start] if color is None else color)
            start += length
        return parts

    def _keys(self, words: list[str], text: str) -> list[int]:
        """Key letters count only on their own: “I” and “a” are words too, and “:D” is a grin."""
        if len(words) > 2 or re.search(r"[:;=]|\w/\w", text):
            return []
        keys = [self.names.find(word) for word in words]
        return [] if None in keys else [key for key in keys if key is not None]

    def _emoji(self, text: str, *, has_words: bool) -> list[int]:
        """A heart beside words is only kindly meant."""
        shown = (each for each in text if each in COLOR_OF_EMOJI and not (has_words and each in HEARTS))
        colors = (self.names.named(COLOR_OF_EMOJI[emoji]) for emoji in shown)
        return [color for color in colors if color is not None]


def _has_a_color(phrase: list[int | str]) -> bool:
    return any(isinstance(part, int) for part in phrase)


def _is_an_answer(phrase: list[int | str]) -> bool:
    """“I think blue” and “blue like the sea” are. “My screen went black” is not."""
    first = next(index for index, part in enumerate(phrase) if isinstance(part, int))
    after = takewhile(lambda part: part not in _GIVES_A_REASON, phrase[first:])
    return all(isinstance(part, int) or part in _AROUND_AN_ANSWER for part in (*phrase[:first], *after))


def _asks(text: str) -> bool:
    return any(mark in text for mark in "?¿？")


def why_not(doubt: Doubt) -> str:
    match doubt:
        case "no color":
            return _("No color of this game")
        case "too many":
            return _("Too many colors")
        case "negation":
            return _("It may mean the opposite")
        case "question":
            return _("A question")
        case "in passing":
            return _("It may be only talk")
        case "no name":
            return _("No name")
        case _:
            assert_never(doubt)
