"""Which colors a line names, and whether it says nothing else."""

import re
from dataclasses import dataclass

from truehue import vocabulary
from truehue.game.model import Game
from truehue.reading.colors import ColorNames
from truehue.rules.color_names import COLOR_OF_EMOJI, HEARTS
from truehue.text import plain

# Slack and Discord copy an emoji as its code, and :white_check_mark: is no vote for white.
_LINK_OR_OTHER_EMOJI = re.compile(r"https?://\S+|:(?!\w{0,30}(?:circle|square|heart):)[a-z][\w-]{1,40}:")
_PAUSE = re.compile(r"[,;+/&.!，、]")
_FILLER = re.compile(
    rf"\b(?:{'|'.join(sorted(vocabulary.words('around_an_answer'), key=len, reverse=True))})\b"
)
_DOUBT = re.compile('[?¿？>"“”„«»~❌✖🚫⛔👎]')  # it is asked, quoted, struck out or turned down
_WORD = re.compile(r"[^\W_]")


@dataclass(frozen=True)
class Meaning:
    colors: tuple[int, ...] = ()
    is_answer: bool = False  # it names as many colors as are due, and any other word is harmless
    is_bare: bool = False  # it has no other word at all
    is_a_sign: bool = False  # a letter or an emoji, which may be only a nod


def has_words(text: str) -> bool:
    return bool(_WORD.search(re.sub(r":[\w-]+:", "", text)))


class ColorReader:
    def __init__(self, game: Game) -> None:
        self.names = ColorNames(game.palette)
        self._due = game.cards_due
        self._longest = max(3, *(len(plain(color.name).split()) for color in game.palette))
        self._read: dict[str, Meaning] = {}

    def meaning(self, line: str) -> Meaning:
        if line not in self._read:
            self._read[line] = self._meaning(_LINK_OR_OTHER_EMOJI.sub(" ", line).strip())
        return self._read[line]

    def of_a_cell(self, cell: str) -> Meaning:
        """A form's cell means what it does in a sheet. If that would be refused, it is read like a line."""
        cards = tuple(card for word in self.names.words(cell) if (card := self.names.find(word)) is not None)
        if len(cards) < len(self.names.words(cell)):
            return self.meaning(cell)
        return Meaning(cards, is_answer=len(cards) == self._due, is_bare=True)

    def _meaning(self, text: str) -> Meaning:
        if self.names.is_no_answer(text):
            return Meaning()
        parts = self._parts(text)
        named = [part for part in parts if isinstance(part, int)]
        words = [part for part in parts if isinstance(part, str)]
        if keys := [] if named else self._keys(words, text):
            words = []
        shown = self._emoji(text, has_words=bool(named or keys or words))
        colors = tuple(dict.fromkeys([*named, *keys, *shown]))
        is_answer = (
            len(colors) == self._due and not _DOUBT.search(text) and (not words or _are_harmless(parts))
        )
        return Meaning(
            colors, is_answer, is_bare=bool(colors) and not words, is_a_sign=not (named and has_words(text))
        )

    def _parts(self, text: str) -> list[int | str]:
        """The words, with a color in place of each name. “Sky blue” is one name, and “sky, blue” is two."""
        whole = self.names.named(text)
        if whole is not None and (not _PAUSE.search(text) or _PAUSE.search(self.names.palette[whole].name)):
            return [whole]
        parts: list[int | str] = []
        for phrase in _PAUSE.split(text):
            words = plain(phrase).split()
            while words:
                length, part = self._first_part(words)
                parts.append(part)
                del words[:length]
        return parts

    def _first_part(self, words: list[str]) -> tuple[int, int | str]:
        """The longest color that the words begin with, or else the first word; and how many words that is."""
        for length in range(min(self._longest, len(words)), 0, -1):
            if (color := self.names.spelled("".join(words[:length]))) is not None:
                return length, color
        return 1, words[0]

    def _keys(self, words: list[str], text: str) -> list[int]:
        """The colors of key letters that stand alone. “I” and “a” are words too, and “:D” is a grin."""
        if len(words) > 2 or re.search(r"[:;=]|\w/\w", text):
            return []
        keys = [self.names.find(word) for word in words]
        return [] if None in keys else [key for key in keys if key is not None]

    def _emoji(self, text: str, *, has_words: bool) -> list[int]:
        """The colors of a text's emoji. A heart beside words is only kindly meant."""
        shown = (each for each in text if each in COLOR_OF_EMOJI and not (has_words and each in HEARTS))
        colors = (self.names.named(COLOR_OF_EMOJI[emoji]) for emoji in shown)
        return [color for color in colors if color is not None]


def is_filler(text: str) -> bool:
    """Whether a text has only words that people put around an answer."""
    return not _FILLER.sub("", plain(text)).strip()


def is_small_talk(text: str) -> bool:
    """Whether a text surely takes no answer back, as “lol” and “thanks” do not. Any unknown word may."""
    return is_filler(text) and not (_DOUBT.search(text) or vocabulary.mentions("second_thoughts", text))


def _are_harmless(parts: list[int | str]) -> bool:
    """Whether the words leave a color an answer. “I think blue, like the sea” do, “yay blue won” do not."""
    words: list[str] = []
    has_had_a_color = False
    for at, part in enumerate(parts):
        if has_had_a_color and part in vocabulary.words("because"):
            if vocabulary.mentions("second_thoughts", " ".join(map(str, parts[at:]))):
                return False
            break
        if isinstance(part, int):
            has_had_a_color = True
        else:
            words.append(part)
    return is_filler(" ".join(words))
