"""What people and programs call their columns."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from truehue.reading import name_headings

Role = Literal[
    "name", "given", "family", "player", "table", "team", "email", "status", "joined",
    "round", "prompt", "color", "guess", "votes", "count",
    "hex", "key", "palette", "removed", "double", "cards_return", "ties",
]  # fmt: skip

NamePart = Literal["nickname", "usual", "particle", "second surname"]


def plain(text: str) -> str:
    """Words as they are compared: without case, accents or punctuation."""
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
    return " ".join(re.findall(r"[^\W_]+", letters))


def any_of(phrases: str) -> str:
    """A pattern for the plain form of any of these phrases, which commas part."""
    return "|".join(plain(phrase) for phrase in phrases.split(","))


_WHO = "(student|pupil|player|participant|attendee|guest|learner|member)"
_ASKED = "(what ?is|whats|(please )?(enter|type|write|choose|select)) "
_WHOSE = f"(({_ASKED})?your |{_WHO}s? )?"
_NUMBERED = "( ?(name|number|no|nr))?"

_STATUS_OF = "(attendee|attendance|registration|ticket|order|rsvp|approval|guest|enroll?ment|invite|booking)"
_FIRST = "(first|given|fore) ?names?"
_LAST = "(last|family|sur) ?names?"
_PREFERRED = "(preferred|chosen)"

_NICKNAME = f"{_WHOSE}({_PREFERRED} ?name|{any_of(name_headings.NICKNAME)})"
_USUAL_FIRST = (
    f"{_WHOSE}{_PREFERRED} ?{_FIRST}|{_FIRST} {_PREFERRED}|{any_of(name_headings.USUAL_FIRST_NAME)}"
)
_USUAL_LAST = f"{_WHOSE}{_PREFERRED} ?{_LAST}|{_LAST} {_PREFERRED}"
_PARTS: dict[NamePart, str] = {
    "nickname": _NICKNAME,
    "usual": f"{_USUAL_FIRST}|{_USUAL_LAST}",
    "particle": any_of(name_headings.PARTICLE),
    "second surname": any_of(name_headings.SECOND_SURNAME),
}
_SOMEBODY_ELSE = re.compile(rf"\b({any_of(name_headings.SOMEBODY_ELSE)})\b")
_SOMETHING_ELSE = re.compile(rf"\b({any_of(name_headings.SOMETHING_ELSE)})\b")

# Where a sheet has two columns for one role, the one that is listed first here is meant.
_HEADINGS: tuple[tuple[Role, str], ...] = (
    ("name", f"({_ASKED})?your (full )?name|name ?[0-9]"),
    ("name", f"{_WHOSE}(full ?|display |legal |first and last )?names?|name of (the )?{_WHO}|{_WHO}name"),
    ("name", any_of(name_headings.NAME)),
    ("given", f"{_WHOSE}(legal ?)?{_FIRST}|(name )?first|{any_of(name_headings.GIVEN)}"),
    ("given", f"{_USUAL_FIRST}|{_NICKNAME}"),
    ("family", f"{_WHOSE}(legal ?)?{_LAST}|(name )?last|{any_of(name_headings.FAMILY)}"),
    ("family", f"{_USUAL_LAST}|{_PARTS['particle']}|{_PARTS['second surname']}"),
    ("player", "player"),
    ("player", f"{_WHO}s?|{any_of(name_headings.PUPIL)}"),
    ("table", f"{_WHOSE}tables?{_NUMBERED}|(which|what) table( are you at)?|mesa|tisch"),
    ("table", f"{_WHOSE}groups?{_NUMBERED}|(which|what) group( are you in)?|grupos?|gruppen?|groupes?"),
    ("team", f"{_WHOSE}teams?{_NUMBERED}|(which|what) team( are you [io]n)?|equipo|equipe"),
    ("email", r"(\w+ )?e ?mail( ?ad+res+e?)?|(direccion de )?correo( electronico)?"),
    ("status", f"({_STATUS_OF} )?status|rsvp|attending|(are you|will you be) (coming|attending|going)"),
    ("status", "estado|statut|teilnahme|zusage"),
    ("joined", "join time|first join|time joined|joined|(total )?duration|user action"),
    ("joined", any_of("hora de entrada, hora para unirse, heure d'arrivée, beitrittszeit, erster beitritt")),
    ("round", f"round{_NUMBERED}|ronda|manche|runde"),
    ("prompt", "subjects?|questions?|prompts?"),
    ("prompt", "category|categories|topics?|tema|sujet|begriff|pregunta|frage"),
    ("color", f"{_WHOSE}(first |second )?colors?( ?[12]| name| played)?|couleur|farbe"),
    ("guess", f"{_WHOSE}guess(es)?|prediction"),
    ("votes", "(number of )?votes?( received| count)?"),
    ("count", "counts?|(number of )?hands|cantidad|manos|mains|anzahl"),
    ("hex", "(color )?hex( ?(code|value|color))?"),
    ("key", "key( letter)?"),
    ("palette", "palette"),
    ("removed", "removed"),
    ("double", "double"),
    ("cards_return", "cards return"),
    ("ties", "ties"),
)


@lru_cache(maxsize=4096)
def role_of(heading: str) -> tuple[Role, int] | None:
    """What a column with this heading holds, and its rank among the headings for that."""
    if len(heading) > 80:
        return None
    for words in _readings(heading):
        for rank, (role, pattern) in enumerate(_HEADINGS):
            if re.fullmatch(pattern, words):
                return role, rank
    return None


def _readings(heading: str) -> list[str]:
    """What is in brackets counts in “Name (Last)” and “Name (Parent)”, and not in “Name (optional)”."""
    without_brackets = re.sub("[(（].*[)）]", "", heading)
    if _SOMEBODY_ELSE.search(plain(heading)) and plain(without_brackets) in (
        "name",
        "first name",
        "last name",
    ):
        without_brackets = heading
    return [plain(text).replace("colour", "color") for text in dict.fromkeys([heading, without_brackets])]


def name_part(heading: str) -> NamePart | None:
    """Which special part of a name a column holds, if its heading says so."""
    readings = _readings(heading[:100])
    return next((part for part in _PARTS if any(re.fullmatch(_PARTS[part], text) for text in readings)), None)


def is_about_something_else(heading: str) -> bool:
    """As “Parent”, “City” and “User name” are, whose cells may look like the players' names."""
    words = plain(heading[:100])
    return bool(_SOMEBODY_ELSE.search(words) or _SOMETHING_ELSE.search(words))


def roles_in(cells: Iterable[str]) -> set[Role]:
    return {found[0] for cell in cells if (found := role_of(cell))}
