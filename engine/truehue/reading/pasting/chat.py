"""Cuts a copied chat into messages, at each name or time.

No program is recognized. What is not understood stays in the message above it, and a message of more
than one line is never taken on trust.
"""

import re
from dataclasses import dataclass, field

from truehue import limits, vocabulary
from truehue.reading.names import Likeness, without_asides
from truehue.reading.pasting import stamps
from truehue.reading.pasting.furniture import is_listed, own_lines
from truehue.reading.pasting.lines import Said
from truehue.reading.pasting.meaning import ColorReader, has_words, is_filler
from truehue.reading.pasting.rounds import Openings
from truehue.reading.pasting.speakers import Speakers

_NAME_WORDS = 5
_ABOVE_A_TIME = "above a time"
_BULLET = re.compile(r"^(?:[•*-]|\d{1,4}[.)]) ")
# A colon comes first, since a dash may be part of a name: “Ana - Sales: blue”.
_SEPARATORS = (
    re.compile(r"((?:\[[^\[\]]*\]|[^:\[])+?) ?:(?: |$)(.*)"),
    re.compile(r"([^:]+?)(?: ?(?::(?!//|\w+:|\d\d)|[：=→–—]) ?| -+>? ?)(.*)"),
)


@dataclass
class _Message:
    name: str = ""
    minute: str = ""
    lines: list[str] = field(default_factory=list)
    has_a_header: bool = False  # a program wrote its name and time, so it will head the next one too
    is_a_bare_time: bool = False  # its name is only that of the message above
    shape: str = ""  # how its name stands in its line
    may_be_no_name: bool = False  # its name is a color's too, which the one above may have written


def read_chat(text: str, speakers: Speakers, colors: ColorReader, openings: Openings) -> list[Said]:
    """Each line of each message, with who wrote it, and whether that is sure."""
    messages = _cut(own_lines(text, colors), speakers, colors, openings)
    said: list[Said] = []
    # A chat that begins with a color and ends with a name may have each name under its message.
    top, end = messages[0].lines, messages[-1]
    may_be_signed = any(colors.meaning(line).is_answer for line in top) and bool(end.name) and not end.lines
    for above, message, below in zip(
        [_Message(), *messages], messages, [*messages[1:], _Message()], strict=False
    ):
        lines = [line for line in _without_initials(message) if not is_listed(line, colors)]
        if message.may_be_no_name and above.name:
            said.append(Said(above.name, message.name, above.minute, is_sure=False))
        is_sure = len(lines) == 1 and not may_be_signed and _is_in_its_place(above, message, below)
        # Under a header with no text, a longer message may be a quotation and then that person's reply.
        is_quoted = above.has_a_header and not above.lines and len(lines) > 1
        for name in [above.name] * is_quoted + [message.name] + [below.name] * may_be_signed:
            said += [
                Said(name[: limits.NAME_CHARACTERS].strip(), line, message.minute, is_sure) for line in lines
            ]
    return said


def _cut(lines: list[str], speakers: Speakers, colors: ColorReader, openings: Openings) -> list[_Message]:
    """The messages. A stranger called Rose begins one only where she stands as the other names do."""
    strict = _Cutter(speakers, colors, openings)
    lenient = _Cutter(speakers, colors, openings, takes_colors_for_names=True)

    def cut(shapes: set[str]) -> list[_Message]:
        messages, index = [_Message()], 0
        while index < len(lines):
            above, line, ahead = messages[-1], lines[index], lines[index : index + 3]
            begun = strict.begun(ahead, above)
            awaits_its_text = above.name and not (above.lines or above.is_a_bare_time)
            if shapes and colors.meaning(line).colors and not (awaits_its_text or (begun and begun.shape)):
                other = lenient.begun(ahead, above)
                if other and other.shape in shapes:
                    other.may_be_no_name = not any(colors.meaning(each).is_answer for each in other.lines)
                    begun = other
            if begun:
                messages.append(begun)
            else:
                above.lines.append(line)
            index += 2 if begun and begun.shape == _ABOVE_A_TIME else 1
        return messages

    return cut({message.shape for message in cut(set())} - {""})


def _is_in_its_place(above: _Message, message: _Message, below: _Message) -> bool:
    """Whether a message is surely a new one, and its sender's.

    One that is older than the one above may be a quotation. What stands between a name and its time, with
    more text under that, may be a badge or a status.
    """
    is_in_a_header = not message.minute and below.is_a_bare_time and bool(below.lines)
    return not (message.is_a_bare_time or is_in_a_header or stamps.is_before(message.minute, above.minute))


def _without_initials(message: _Message) -> list[str]:
    """A message's lines without the initials from the picture beside it."""
    initials = "".join(word[0] for word in without_asides(message.name).split()[:2]).upper()
    has_them = len(message.lines) > 1 and message.lines[0] == initials
    return message.lines[1:] if has_them else message.lines


def _bare_time(line: str) -> str | None:
    """The minute of a line that is a time and no more. That of “just now” is empty."""
    before, minute, after = stamps.without_stamp(line)
    if minute and not has_words(before + after):
        return minute
    return "" if vocabulary.says("some_time_ago", line) else None


class _Cutter:
    def __init__(
        self,
        speakers: Speakers,
        colors: ColorReader,
        openings: Openings,
        *,
        takes_colors_for_names: bool = False,
    ) -> None:
        self._speakers, self._meaning, self._openings = speakers, colors.meaning, openings
        self._takes_colors_for_names = takes_colors_for_names

    def begun(self, lines: list[str], above: _Message) -> _Message | None:
        """The message that begins at the first of these lines, if one does."""
        line, below, further = [*lines, "", ""][:3]
        minute = _bare_time(below)
        if minute is not None and (name := self._name_above_a_time(line, above, further)):
            return _Message(name, minute, has_a_header=True, shape=_ABOVE_A_TIME)
        message = self._with_a_time(line, above) or self._without_a_time(line, above, below)
        if message and message.name and not message.is_a_bare_time:
            mark = re.sub(r"\w", "x", line.partition(message.name)[2].strip()[:1])
            message.shape = f"{'timed' if message.minute else 'untimed'} {mark}"
        return message

    def _name_above_a_time(self, line: str, above: _Message, below_the_time: str) -> str | None:
        """The sender, if this line has the name that belongs to the time under it."""
        if found := stamps.addressed(line, has_stamp=True):
            return None if found[1] else found[0]
        if not self._may_be_name(line) or _bare_time(line) is not None:
            return None
        is_first_line = above.has_a_header and not above.lines
        if self._knows(line):
            return None if is_first_line and self._meaning(line).is_bare else line
        has_its_name_below = self._knows(below_the_time) and not self._meaning(below_the_time).is_bare
        is_talk = bool(self._meaning(line).colors) and " " in line and not line.istitle()
        return None if is_first_line or has_its_name_below or is_talk or self._split(line) else line

    def _with_a_time(self, line: str, above: _Message) -> _Message | None:
        """The message that begins at this line's time. None if it has none, or only in its text."""
        if (minute := _bare_time(line)) is not None:
            return _Message(above.name, minute, is_a_bare_time=True)
        before, minute, after = stamps.without_stamp(line)
        if not minute:
            return None
        rest, text = (before, after) if before else (after, "")
        if found := stamps.addressed(rest, has_stamp=True):
            return _headed(found[0], minute, text or found[1])
        if found := self._split(rest):
            is_part_of_the_header = before and not after and not self._meaning(found[1]).colors
            return _headed(found[0], minute, "" if is_part_of_the_header else f"{found[1]} {text}".strip())
        if not (before and rest.istitle()) and (found := self._name_and_color(rest)):
            return _headed(found[0], minute, f"{found[1]} {text}".strip())
        if self._may_be_name(rest) and not re.search(rf" {vocabulary.as_written('at')}$", rest):
            return _headed(rest, minute, text)
        return None if before else _Message(above.name, minute, [after], is_a_bare_time=True)

    def _without_a_time(self, line: str, above: _Message, below: str) -> _Message | None:
        """The message that begins at this line's name. In a chat with headers, only a header begins one."""
        follows_a_time = above.is_a_bare_time and not above.lines
        minute = above.minute if follows_a_time else ""
        if found := stamps.addressed(line, has_stamp=False):
            return _headed(found[0], minute, found[1])
        if above.has_a_header:
            return None
        if self._openings.round_in(line):
            return _Message("", minute, [line])
        if not above.lines and self._knows(above.name) and not above.is_a_bare_time:
            return None if self._meaning(line).is_bare else self._named(line, below, minute)
        return self._named(line, below, minute)

    def _named(self, line: str, below: str, minute: str) -> _Message | None:
        line = _BULLET.sub("", line)
        if found := self._split(line):
            return _Message(found[0], minute, list(filter(None, found[1:])))
        looks_like_a_name = self._may_be_name(line) and (self._knows(line) or line.istitle())
        # Ana Brown has not said brown if that is her name, or if her answer follows.
        has_a_color = bool(self._meaning(line).colors) and not (self._is_exact(line) and " " in line)
        if looks_like_a_name and (not has_a_color or self._meaning(below).is_answer):
            return _Message(line, minute, has_a_header=bool(minute))
        found = self._name_and_color(line)
        return _Message(found[0], minute, [found[1]]) if found else None

    def _split(self, line: str) -> tuple[str, str] | None:
        """The name and the text of a line like “Ana: blue”."""
        for separator in _SEPARATORS:
            found = separator.fullmatch(line)
            if found and self._may_be_name(found[1]) and not re.search(r":\w+:$", line[: found.end(1) + 1]):
                return found[1], found[2]
        return None

    def _name_and_color(self, line: str) -> tuple[str, str] | None:
        """The name and the text of a line like “Ana blue”. The longest name counts."""
        if self._is_exact(line) or (self._meaning(line).is_bare and not self._knows(line.split()[0])):
            return None
        words = re.sub(r"(?<=\w)[,;-](?=\S+$)", " ", line).split()
        for length in range(min(_NAME_WORDS, len(words) - 1), 0, -1):
            name, text = " ".join(words[:length]).rstrip(",;"), " ".join(words[length:])
            said = self._meaning(text)
            is_a_stranger = (
                said.is_bare and (name.istitle() or length == 1) and not self._meaning(name).colors
            )
            if self._may_be_name(name) and ((self._knows(name) and said.is_answer) or is_a_stranger):
                return name, text
        return None

    def _may_be_name(self, text: str) -> bool:
        if not text or len(text) > limits.NAME_CHARACTERS or text.endswith(("!", "?")) or text[0] == ">":
            return False
        if self._knows(text):
            return True
        said = self._meaning(text)
        is_like_rose = self._takes_colors_for_names and text.istitle() and said.is_bare and not said.is_a_sign
        is_an_answer = (said.is_answer or said.is_bare) and not is_like_rose
        is_short = len(without_asides(text).split()) <= _NAME_WORDS and not stamps.without_stamp(text)[1]
        return is_short and not (is_an_answer or is_filler(text) or self._openings.round_in(text))

    def _knows(self, text: str) -> bool:
        return self._speakers.knows(text)

    def _is_exact(self, text: str) -> bool:
        return self._speakers.likeness(text) >= Likeness.SPELLING


def _headed(name: str, minute: str, text: str) -> _Message:
    return _Message(name, minute, [text] if text else [], has_a_header=True)
