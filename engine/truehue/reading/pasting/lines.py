"""What a paste is read into, whether it is a chat or a form."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s

from truehue.reading.no_answers import is_no_answer
from truehue.reading.pasting.meaning import Meaning, is_small_talk

BEFORE_THE_GAME = 0  # the round of a line that belongs to none
_A_WORD_OR_TWO = re.compile(r"\W*[^\W\d]{2,}([ -][^\W\d]{2,})?\W*")


def digest(text: str) -> str:
    """A short fingerprint. Saved games hold these, so it never changes."""
    return blake2s(text.casefold().encode(), digest_size=5).hexdigest()


@dataclass(frozen=True)
class Said:
    """One line of a chat, or one cell of a form."""

    name: str
    text: str
    minute: str = ""
    is_sure: bool = True  # that it is all of its message, and under its own name

    @property
    def digest(self) -> str:
        return digest(f"{self.name}\n{self.minute}\n{self.text}")


@dataclass(frozen=True)
class Line:
    """What somebody said, with its meaning and its round."""

    said: Said
    speaker: str  # their name, numbered if a form has it twice
    meaning: Meaning
    round: int
    is_old: bool = False  # it was pasted before
    is_certain: bool = False  # a form's column, or a line that opens the round, says which round it is
    above: int | None = None  # the round that the paste first opens, if this line stands above that

    @property
    def is_answer(self) -> bool:
        return self.said.is_sure and self.meaning.is_answer

    @property
    def may_be_an_unknown_color(self) -> bool:
        """Whether it is a message of a word or two, such as “teal”, that names none of the game's colors."""
        text = self.said.text
        is_short = self.said.is_sure and bool(_A_WORD_OR_TWO.fullmatch(text))
        is_placed = bool(self.speaker) and self.above is None
        return (
            is_short and is_placed and not (self.meaning.colors or is_small_talk(text) or is_no_answer(text))
        )


@dataclass(frozen=True)
class Transcript:
    """What was pasted, oldest first. `subjects` are a form's headings, for rounds that have none yet."""

    lines: list[Line]
    notes: list[str] = field(default_factory=list)
    subjects: Mapping[int, str] = field(default_factory=dict)
    names: Sequence[str] = ()  # a form's, in the order of its rows
    by_order: frozenset[int] = frozenset()  # the rounds that have a form's question only for its place
