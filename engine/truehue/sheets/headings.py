"""What people and programs call their columns."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

Role = Literal[
    "name", "given", "family", "player", "table", "team", "email", "status", "joined",
    "round", "prompt", "color", "guess", "votes", "count",
    "hex", "key", "palette", "removed", "double", "cards_return", "ties",
]  # fmt: skip

_WHO = "(student|pupil|player|participant|attendee|guest|learner|member)"
_ASKED = "(what ?is|whats|(please )?(enter|type|write|choose|select)) "
_WHOSE = f"(({_ASKED})?your |{_WHO}s? )?"
_NUMBERED = "( ?(name|number|no|nr))?"

# Where a sheet has two columns for one role, the one that is listed first here is meant.
_HEADINGS: tuple[tuple[Role, str], ...] = (
    ("name", f"({_ASKED})?your (full )?name|name ?[0-9]"),
    ("name", f"{_WHOSE}(full ?|display |first and last )?names?|name of {_WHO}"),
    (
        "name",
        "nombre( completo| y apellidos?)?|nom( complet)?|nome( completo)?|naam|navn|namn|姓名|氏名|名前",
    ),
    ("given", f"{_WHOSE}(first|given|fore) ?names?|first|vorname|prenom|voornaam"),
    ("family", f"{_WHOSE}(last|family|sur) ?names?|last|apellidos?|nachname|nom de famille|cognome"),
    ("family", "sobrenome|achternaam"),
    ("player", "player"),
    ("player", f"{_WHO}s?|alumn[oa]|estudiante|eleve|schuler(in)?"),
    ("table", f"{_WHOSE}tables?{_NUMBERED}|(which|what) table( are you at)?|mesa|tisch"),
    ("table", f"{_WHOSE}groups?{_NUMBERED}|(which|what) group( are you in)?|grupos?|gruppen?|groupes?"),
    ("team", f"{_WHOSE}teams?{_NUMBERED}|(which|what) team( are you [io]n)?|equipo|equipe"),
    ("email", r"(\w+ )?e ?mail( ?ad+res+e?)?|(direccion de )?correo( electronico)?"),
    ("status", "((attendee|attendance|registration|ticket|order|rsvp) )?status|rsvp|attending"),
    ("joined", "join time|first join|time joined|joined|(total )?duration|user action"),
    ("round", f"round{_NUMBERED}"),
    ("prompt", "subjects?|questions?|prompts?"),
    ("prompt", "category|categories|topics?"),
    ("color", f"{_WHOSE}(first |second )?colors?( ?[12]| name| played)?"),
    ("guess", f"{_WHOSE}guess(es)?|prediction"),
    ("votes", "(number of )?votes?( received| count)?"),
    ("count", "counts?|(number of )?hands"),
    ("hex", "(color )?hex( ?(code|value|color))?"),
    ("key", "key( letter)?"),
    ("palette", "palette"),
    ("removed", "removed"),
    ("double", "double"),
    ("cards_return", "cards return"),
    ("ties", "ties"),
)


def plain(text: str) -> str:
    """Words as they are compared: without case, accents or punctuation."""
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
    return " ".join(re.findall(r"[^\W_]+", letters))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> tuple[Role, int] | None:
    """What a column with this heading holds, and its rank among the headings for that."""
    if len(heading) > 80:
        return None
    words = plain(re.sub("[(（].*[)）]", "", heading)).replace("colour", "color")
    found = ((role, rank) for rank, (role, pattern) in enumerate(_HEADINGS) if re.fullmatch(pattern, words))
    return next(found, None)


def roles_in(cells: Iterable[str]) -> set[Role]:
    return {found[0] for cell in cells if (found := role_of(cell))}
