"""A copied chat as messages: who wrote what, and when."""

import re
from dataclasses import dataclass

from truehue import limits
from truehue.reading.pasting import stamps
from truehue.reading.pasting.colors import ColorReader
from truehue.reading.pasting.names import Roster, bare_name
from truehue.text import tidy

_LONGEST_LINE = 1_000
_NAME_WORDS = 5
_SEPARATOR = re.compile(r" ?(?::(?!\w+:)|[：=→]) ?| ?[–—] ?| -+>? ?")
_BULLET = re.compile(r"^(?:[•*-]|\d{1,4}[.)]) ")
_EMOJI_CODE = re.compile(r":\w+:")
_COUNT = re.compile(r"(?i)\d+( .{0,30}\b(?:react|reacci|réact|reakt).{0,30})?")
_BEFORE_A_TIME = frozenset("at by until till for is in las la à um bis".split())


@dataclass(frozen=True)
class Message:
    """One line of a chat, or one cell of a form. Only a form can say which `round` it is for."""

    name: str
    text: str
    minute: str = ""
    round: int | None = None


def read_chat(text: str, roster: Roster, colors: ColorReader) -> list[Message]:
    lines = (stamps.unmarked(tidy(line[:_LONGEST_LINE])) for line in text.splitlines())
    return _Chat(_without_echoes([line for line in lines if line]), roster, colors).messages


def _without_echoes(lines: list[str]) -> list[str]:
    """Teams heads a message with “blue by Ana”, and a reaction is copied as an emoji above its count."""
    kept = []
    for index, line in enumerate(lines):
        below = lines[index + 1 : index + 3]
        is_heading = any(line.endswith(f" by {name}") for name in below)
        is_reaction = below and _COUNT.fullmatch(below[0]) and not re.search(r"\w", _EMOJI_CODE.sub("", line))
        if not (is_heading or is_reaction or _COUNT.fullmatch(line)):
            kept.append(line)
    return kept


class _Chat:
    """Reads from the top down, since a line's name may stand on a line above it."""

    def __init__(self, lines: list[str], roster: Roster, colors: ColorReader) -> None:
        self.messages: list[Message] = []
        self._roster, self._colors = roster, colors
        self._known: dict[str, bool] = {}
        self._speaker = self._minute = ""
        self._is_framed = False  # a program wrote the speaker's name, so it will mark the next one too
        self._awaits_message = False
        self._follows_stamp = False
        self._initials = ""  # Zoom copies them from the picture beside a message
        for line, following in zip(lines, [*lines[1:], ""], strict=False):
            self._read(line, following)

    def _read(self, line: str, following: str) -> None:
        follows_stamp, self._follows_stamp = self._follows_stamp, False
        initials, self._initials = self._initials, ""
        if line == initials and following and not stamps.without_stamp(following)[1]:
            return
        before, minute, after = stamps.without_stamp(line)
        if _is_stamp(line):
            self._minute = minute
            self._is_framed |= self._awaits_message
            self._follows_stamp = not self._awaits_message
        elif not (minute and self._read_stamped(before, minute, after)):
            self._read_unstamped(line, following, follows_stamp=follows_stamp)

    def _read_stamped(self, before: str, minute: str, after: str) -> bool:
        """False if the time is only part of a message."""
        rest = before or after
        if found := stamps.addressed(rest, has_stamp=True):
            name, message = found
            self._begin(name, (before and after) or message, minute)
            if before and self._awaits_message:
                self._initials = "".join(word[0] for word in bare_name(name).split()[:2]).upper()
        elif found := self._with_separator(rest):
            if before and self._is_framed and self._awaits_message:
                return False
            self._begin(found[0], f"{found[1]} {after}".strip() if before else found[1], minute)
        elif (
            not before and self._is_framed and self._colors.meaning(after).is_bare and not self._knows(after)
        ):
            self._minute = minute  # Slack leaves the name off a second message
            self._say(self._speaker, after)
        elif not (before and after) and (found := self._known_with_color(rest)):
            self._begin(*found, minute)
        elif self._may_be_name(rest) and (
            self._knows(rest) or rest.split()[-1].lower() not in _BEFORE_A_TIME
        ):
            self._begin(rest, before and after, minute)
        else:
            return False
        return True

    def _read_unstamped(self, line: str, following: str, *, follows_stamp: bool) -> None:
        is_held = self._is_framed or self._awaits_message
        if not stamps.own_words(line):
            return
        if found := stamps.addressed(line, has_stamp=_is_stamp(following)):
            self._begin(*found, self._minute if follows_stamp else "")
        elif line.startswith("@") and self._knows(line.split()[0]):
            self._say("", line)  # Discord copies the message that is replied to like this
        elif self._is_name_above(line, following, follows_stamp=follows_stamp):
            self._begin(line.rstrip(": "), "", self._minute if follows_stamp else "", framed=follows_stamp)
        elif (found := self._named(_BULLET.sub("", line))) and (not is_held or self._knows(found[0])):
            if not self._is_framed:
                self._speaker, self._awaits_message = "", False
            self._say(*found)
        else:
            self._say(self._speaker, line)

    def _begin(self, name: str, message: str, minute: str, *, framed: bool = True) -> None:
        self._speaker, self._minute, self._is_framed, self._awaits_message = name, minute, framed, True
        self._say(name, message)

    def _say(self, name: str, message: str) -> None:
        if text := stamps.own_words(message):
            self.messages.append(Message(name[: limits.NAME_CHARACTERS].strip(), text, self._minute))
            self._awaits_message = False

    def _is_name_above(self, line: str, following: str, *, follows_stamp: bool) -> bool:
        """A stranger's name that was taken for chatter would give their answer to the speaker before."""
        name = line.rstrip(": ")
        if not following or not self._may_be_name(name) or _SEPARATOR.search(bare_name(name)):
            return False
        said, below = self._colors.meaning(name), self._colors.meaning(following)
        is_above_stamp, is_known = _is_stamp(following), self._knows(name)
        if said.is_bare:  # Violet may be a player
            return is_known and not self._awaits_message and (is_above_stamp or below.is_bare)
        if self._awaits_message and not is_known:
            return False
        if is_above_stamp or follows_stamp:
            return is_known or name.istitle() or (is_above_stamp and not said.colors)
        if self._is_framed:
            return False
        if said.colors or self._known_with_color(name):
            return below.is_bare and (is_known or name.istitle()) and not self._awaits_message
        return is_known or ((name.istitle() or bool(below.colors)) and not self._named(following))

    def _knows(self, name: str) -> bool:
        if name not in self._known:
            self._known[name] = len(name) <= limits.NAME_CHARACTERS and self._roster.knows(name)
        return self._known[name]

    def _may_be_name(self, text: str) -> bool:
        if not text or len(text) > limits.NAME_CHARACTERS or text.endswith(("!", "?")):
            return False
        return len(bare_name(text).split()) <= _NAME_WORDS or self._knows(text)

    def _named(self, line: str) -> tuple[str, str] | None:
        return self._with_separator(line) or self._known_with_color(line) or self._stranger_with_color(line)

    def _with_separator(self, line: str) -> tuple[str, str] | None:
        """A colon comes first, since a dash may be part of a name: “Ana - Sales: blue”."""
        for name, *message in (re.split(r" ?:(?: |$)", line, maxsplit=1), _SEPARATOR.split(line, maxsplit=1)):
            if message and self._may_be_name(name) and ":" not in name and message[0][:2] != "//":
                return name, message[0]
        return None

    def _known_with_color(self, line: str) -> tuple[str, str] | None:
        """“Ana blue”. The longest name counts, so Ana Brown has not said brown."""
        if not re.search("[ ,;-]", line) or (self._knows(line) and self._roster.match(line).is_exact):
            return None
        words = re.sub(r"(?<=\w)[,;-](?=\S+$)", " ", line).split()
        for length in range(min(_NAME_WORDS, len(words) - 1), 0, -1):
            name, message = " ".join(words[:length]).rstrip(",;"), " ".join(words[length:])
            if self._knows(name) and self._colors.meaning(message).colors:
                is_chatter = bool(self._speaker) and not self._colors.meaning(message).is_bare
                is_color = self._colors.meaning(line).is_bare and bool(self._speaker)
                is_surname = len(self._colors.meaning(message).colors) > 1 and words[length].istitle()
                return None if is_chatter or is_color or is_surname else (name, message)
        return None

    def _stranger_with_color(self, line: str) -> tuple[str, str] | None:
        words = line.split()
        if self._colors.meaning(line).is_bare:
            return None
        for length in range(1, min(_NAME_WORDS, len(words))):
            name, message = " ".join(words[:length]).rstrip(",;"), " ".join(words[length:])
            is_like_a_name = name.istitle() or (length == 1 and not self._speaker)
            if is_like_a_name and self._colors.meaning(message).is_bare and self._may_be_name(name):
                return name, message
        return None


def _is_stamp(line: str) -> bool:
    """Whether a line is a time and no more. Slack puts somebody's status emoji before it."""
    before, minute, after = stamps.without_stamp(line)
    return bool(minute) and not re.search(r"\w", _EMOJI_CODE.sub("", before) + stamps.own_words(after))
