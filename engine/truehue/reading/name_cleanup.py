"""What stands around a name and is no part of it: bullets, list numbers, addresses and dates."""

import re
from itertools import pairwise
from string import ascii_lowercase

from truehue import vocabulary
from truehue.reading.lookalikes import MONTH_WORDS
from truehue.text import tidy

EMAIL = re.compile(r"[<(]?(?<![\w.+'-])[\w.+'-]+@[\w-]+(\.[\w-]+)+[>)]?")
LIST_NUMBER = re.compile(r"\(?([0-9]{1,4})([.):] | - |[.)](?=[^\W\d])|[.)]$)")

_BULLET = re.compile("[-*–] |[•◦▪·] ?")
# Prompts may begin with these, but names do not. Word's bullets are pasted as private characters.
_OTHER_MARK = re.compile(
    r"(\[[ xX]?\] ?|[—+>] |[-*–](?=[^\W\d][^*]*$)|[‣⁃●○■□▫◆◇►▶➢➤→✓✔✅☐☑☒・①-⑳\uf000-\uf0ff]\ufe0f? ?)"
    r"|\(?[a-zA-Z]\) ?|#[0-9]{1,3} |[0-9]{1,3}(- ?(?=[^\W\d])|[、．）]| – )"
)
_COUNTING = re.compile(r"([0-9]{1,4}|[a-z]\.|[ivx]+[.)])( |$)", re.IGNORECASE)
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]

_DATE = r"[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}"
_PHONE = r"\+?\(?[0-9](?:[-. ()]{0,2}[0-9]){6,14}"
_MONTH = "|".join(sorted(MONTH_WORDS | set(vocabulary.phrases("months"))))
_WITH_A_MONTH = (
    rf"[0-9]{{1,2}}\w{{0,2}}\.? (de )?({_MONTH})\b"  # 3 March
    rf"|({_MONTH})\.? [0-9]{{1,2}}\w{{0,2}},? [0-9]{{4}}"  # March 3, 2012
    rf"|(?<=\()({_MONTH})\.? [0-9]"  # the same in brackets, cut at its comma
)
# In a register that was copied from a PDF, all that follows a date or a telephone number is no name either.
_DATE_OR_PHONE = re.compile(
    rf"^[(\[]?({_DATE}|{_PHONE})[)\]]?$|( [-–:])? [(\[]?({_DATE}|{_PHONE}|{_WITH_A_MONTH}).*", re.IGNORECASE
)
_STUDENT_NUMBER = re.compile(r" [(\[]?[0-9]{5,}[)\]]?$|^[0-9]{5,} ")


def unnumbered(line: str) -> str:
    """A line of a list without its number or bullet."""
    mark = LIST_NUMBER.match(line) or _BULLET.match(line)
    return line[mark.end() :] if mark else line


def bare_name(written: str, *, keep_numbers: bool = False) -> str:
    """Nothing is left of what is only an e-mail address, a date or a telephone number."""
    name = tidy(EMAIL.sub("", written[:1000]))
    if not keep_numbers:
        name = _DATE_OR_PHONE.sub("", name)
    return unmarked(_STUDENT_NUMBER.sub("", name))


def unmarked(line: str) -> str:
    """A line of a list of names without its number, bullet or tick box."""
    line = unnumbered(line)
    mark = _OTHER_MARK.match(line)
    return line[mark.end() :].strip() if mark else line


def without_counting(lines: list[str]) -> list[str]:
    """“A. Ida” and “1 Ida” are marked only in a list that counts on, unlike “J. Doe” and “50 Cent”."""
    marks = [_COUNTING.match(line) for line in lines]
    counted = [mark[1].rstrip(".)").lower() for mark in marks if mark]
    if len(counted) < max(2, len(lines)) or all(line.isdecimal() for line in lines):
        return lines
    numbers = [str(number) for number in range(1, len(lines) + 1)]
    if not any(_counts_by(steps, counted) for steps in (numbers, list(ascii_lowercase), _ROMAN)):
        return lines
    return [_COUNTING.sub("", line, count=1) for line in lines]


def _counts_by(steps: list[str], counted: list[str]) -> bool:
    """The count may start again, as it does under each group's title."""
    after = dict(pairwise(steps))
    follows = [mark in (steps[0], after.get(before)) for before, mark in pairwise(counted[: len(steps)])]
    return counted[:2] == steps[:2] and all(follows)
