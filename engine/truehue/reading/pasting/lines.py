"""What a paste is read into, whether it is a chat or a form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import blake2s

from truehue.reading.pasting.meaning import Meaning

BEFORE_THE_GAME = 0  # the round of a line that belongs to none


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


@dataclass(frozen=True)
class Transcript:
    """What was pasted, oldest first. `subjects` are a form's headings, for rounds that have none yet."""

    lines: list[Line]
    notes: list[str] = field(default_factory=list)
    subjects: Mapping[int, str] = field(default_factory=dict)
