"""The time and the addressee that chat programs put on a message."""

import re

from truehue import vocabulary
from truehue.vocabulary import as_written

_CLOCK = (
    r"(?P<hour>[012]?\d)[:.h](?P<minute>[0-5]\d)(?:[:.]\d\d)?(?:\.\d{3})?(?!\d|\.\d)"
    rf"(?: ?(?i:[ap]\.? ?m)(?![a-z])\.?| {as_written('after_a_time')}\b)?"
)
_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?\.?"
_MONTH = "|".join({month[:3] for month in vocabulary.phrases("months")})
_DAY = rf"(?:{_DATE}|{as_written('days')}|\b(?i:{_MONTH})[a-z]{{0,6}} \d\d?,(?: \d{{4}})?),? "
_STAMP = re.compile(
    rf"[\[(]?(?<!\d)(?:(?:{_DAY}){{1,2}}(?:{as_written('at')} )?)?{_CLOCK}(?:, {_DATE})?[\])]?"
)

_FROM, _TO = as_written("from"), as_written("to")
_TO_THE_ROOM = re.compile(
    rf"(?:{_FROM} )?(?P<name>[^:]{{1,100}}?) {_TO} {as_written('everyone')}(?: ?\([^()]{{1,30}}\))? ?(?::|$)"
)
_TO_ANYBODY = re.compile(rf"{_FROM} (?P<name>[^:]{{1,100}}?)(?: {_TO} [^:]{{1,150}}? ?(?::|$)| :)")


def without_stamp(line: str) -> tuple[str, str, str]:
    """What stands before a line's time, its minute, and what comes after. All is before if it has none.

    The minute is the same for 2:05 PM and 14:05:31, since a copied chat and the saved one differ so.
    """
    if not (stamp := _STAMP.search(line[:200])):
        return line, "", ""
    after = line[stamp.end() :]
    if again := _STAMP.match(after.removeprefix(",")):  # in full, or as the end of a span
        after = again.string[again.end() :]
    minute = f"{int(stamp['hour']) % 12}:{stamp['minute']}"
    return line[: stamp.start()].rstrip(" —–-,·"), minute, after.lstrip(" —–-|").removeprefix(": ")


def is_before(minute: str, other: str) -> bool:
    """Whether one minute is earlier than another, the short way round a 12-hour clock."""
    if not (minute and other):
        return False
    ours, theirs = (60 * int(each[:-3]) + int(each[-2:]) for each in (minute, other))
    return 0 < (theirs - ours) % 720 < 360


def addressed(line: str, *, has_stamp: bool) -> tuple[str, str] | None:
    """The sender and the text of a line like “From Ana to Everyone: blue”."""
    head, colon, text = line.partition(":")
    head = head[:300] + colon
    found = _TO_THE_ROOM.match(head) if has_stamp or colon else None
    if not found and (has_stamp or (colon and not text)):
        found = _TO_ANYBODY.match(head)
    return (found["name"], text.strip()) if found else None
