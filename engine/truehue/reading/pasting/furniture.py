"""A chat's lines, without those that its program has added. Their words are in `vocabulary/`."""

import re
from itertools import pairwise

from truehue import vocabulary
from truehue.reading.pasting.meaning import ColorReader, has_words
from truehue.text import tidy

_LONGEST_LINE = 1_000
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_RULES = "-–—_=*·•|,. "
_QUOTATION = re.compile('["“„«].*["”“»]')
_EDITED = re.compile(rf" ?[(<]{vocabulary.as_written('edited')}[)>].*")
_BY = vocabulary.as_written("by")


def own_lines(text: str, colors: ColorReader) -> list[str]:
    """The lines that are names, times or what people wrote."""
    tidied = (tidy(_DIRECTION_MARKS.sub("", line[:_LONGEST_LINE])) for line in text.splitlines())
    lines = [_EDITED.sub("", line) for line in tidied if line]
    return [
        line
        for at, (above, line) in enumerate(pairwise(["", *lines]))
        if not _is_furniture(above, line, lines[at + 1 : at + 3], colors)
    ]


def _is_furniture(above: str, line: str, below: list[str], colors: ColorReader) -> bool:
    if not has_words(line):
        if not line.strip(_RULES) or (below and vocabulary.says("reaction", below[0])):
            return True
        # Beside a color, an emoji may be the whole reply, and the color what it quotes.
        return not any(colors.meaning(each).colors for each in (above, line, *below[:1]))
    if any(line.endswith(name) and re.search(f" {_BY} $", line.removesuffix(name)) for name in below):
        return True  # a message's title: “blue by Ana”
    return is_listed(line, colors)


def is_listed(text: str, colors: ColorReader) -> bool:
    """Whether a text is known furniture, with no time in it, and no color outside its quotation marks."""
    unquoted = _QUOTATION.sub(" ", text)
    is_known = vocabulary.says("furniture", unquoted) and not re.search(r"\d[:.]\d\d", unquoted)
    return is_known and not colors.meaning(unquoted).colors
