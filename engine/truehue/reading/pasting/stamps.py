"""What chat programs put round a message, in English, Spanish, French and German."""

import re

_CLOCK = (
    r"(?P<hour>[012]?\d)[:.h](?P<minute>[0-5]\d)(?:[:.]\d\d)?(?:\.\d{3})?(?!\d|\.\d)"
    r"(?: ?[ap]\.? ?m\b\.?| Uhr\b)?"
)
_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?\.?"
_DAY = (
    rf"{_DATE}|\b(?:today|yesterday|hoy|ayer|aujourd['’]hui|hier|heute|gestern)"
    r"|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6} \d\d?,(?: \d{4},?)?"
)
_UNTIL = r",\d\d?:\d\d:\d\d\.\d{3}"  # Meet's saved chat gives each message an end
_STAMP = re.compile(
    rf"[\[(]?(?<!\d)(?:(?:{_DAY}),? (?:(?:at|a las?|à|um) )?)?{_CLOCK}(?:{_UNTIL}|, {_DATE})?[\])]?",
    re.IGNORECASE,
)

_TO = "(?:to|To|a|para|à|an)"
_AUDIENCE = (
    "(?i:everyone|everybody|all (?:panelists|participants|attendees)|hosts? and panelists|me|you|todos|mí|mi|"
    "usted|tout le monde|tous|moi|vous|alle|mich|sie)"
)
_TO_ANYBODY = re.compile(
    rf"(?i:from|de|von) (?P<name>.{{1,100}}) {_TO} (?P<audience>[^:]{{1,150}}?) ?(?::|$)"
)
_TO_THE_ROOM = re.compile(
    rf"(?P<name>[^:]{{1,100}}?) {_TO} {_AUDIENCE}(?: ?\([^()]{{1,30}}\))? ?(?::|$)",
)
_FROM = re.compile(r"(?i:from|de|von) (?P<name>[^:]{1,100}) :")

_QUOTE = '["“”„«»]'
_REACTION = re.compile(rf"(?i)^(?=.*{_QUOTE}).*\b(?:react|reacci|réag|réact|reagier|reakt)")
_REPLY = re.compile(
    "(?i)^(?:replying to|respondiendo a|(?:en )?respuesta a|(?:en )?réponse à|"
    "répond(?:re)? à|antwort(?:e[nt])? auf)"
    rf":? ?{_QUOTE}(?:.*{_QUOTE}|.*)"
)
_EDITED = re.compile(r"(?i) ?[(<]?\b(?:this message was )?(?:edited|editado|modifié|bearbeitet)[)>]?$")
_NOISE = re.compile(
    r"(?i)(?:like|heart|laugh|surprised|sad|angry) \d+|\d+ .{0,30}\brepl(?:y|ies)\b.{0,30}"
    r"|>.*|begin quote\b.*|keep|pin message|new messages?|has context menu|```\w*"
)
_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")  # WhatsApp's, for the direction of writing


def without_stamp(line: str) -> tuple[str, str, str]:
    """What stands before a line's time stamp, its minute, and what comes after. All is before if it has none.

    The minute is the same for 2:05 PM and 14:05:31, since a copied chat and the saved one differ so.
    """
    if not (stamp := _STAMP.search(line[:200])):
        return line, "", ""
    minute = f"{int(stamp['hour']) % 12}:{stamp['minute']}"
    return (
        line[: stamp.start()].rstrip(" —–-,·"),
        minute,
        line[stamp.end() :].lstrip(" —–-|").removeprefix(": "),
    )


def addressed(line: str, *, has_stamp: bool) -> tuple[str, str] | None:
    """The sender and the message of Zoom's and Webex's “From Ana to Everyone:”."""
    head, colon, message = line.partition(":")
    head = head[:300] + colon
    to_the_room = _TO_THE_ROOM.match(head)
    if (found := _TO_ANYBODY.match(head)) and (has_stamp or to_the_room or (colon and not message)):
        return found["name"], message.strip()
    if found := (to_the_room if has_stamp or colon else None) or (_FROM.match(head) if has_stamp else None):
        return found["name"], message.strip()
    return None


def own_words(message: str) -> str:
    """A reaction or a reply quotes somebody else's answer, which must not count for the one who quotes it."""
    if _REACTION.match(message) or _NOISE.fullmatch(message):
        return ""
    return _EDITED.sub("", _REPLY.sub("", message)).strip()


def unmarked(line: str) -> str:
    return _MARKS.sub("", line)
