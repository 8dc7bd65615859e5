"""What forms, polls and people write in a cell where there is no answer."""

import re

from truehue.reading.headings import plain

_WORDS = re.compile(
    "na|nan|null|blank|empty|missing|skip(ped)?|pass|absent|away|sat out|unanswered"
    "|no (answer|response|reply|data)( given| provided| submitted)?|(question|respondent) skipped.*"
    "|not (answered|applicable|available|attempted|submitted)|(did not|didnt) (answer|respond|vote|play)"
    "|sin (respuesta|responder|contestar)|no (contesta|responde|respondio|aplica)|ns nc|en blanco|vacio"
    "|ausente"
    "|(pas de|sans|aucune|non) reponse|non repondu|sans objet|nsp|vide|absente"
    "|(keine|ohne) (antwort|angabe)|nicht beantwortet|unbeantwortet|ka|leer|abwesend|fehlt"
    "|sem resposta|nao (respondeu|respondido|se aplica)|em branco|vazio"
    "|(nessuna|senza) risposta|non (risponde|risposto)|vuoto|assente"
    "|geen antwoord|niet (beantwoord|ingevuld)|n ?v ?t|leeg|afwezig"
)
_NONE = re.compile("none|nil|nothing|no votes?|ningun[oa]|nada|aucune?|keine|nenhuma?|nessun[oa]|geen")
# Letters with another mark between them, such as “N + A”, are two key letters.
_SHORT = re.compile(r"[(\[#]?(n ?[/.] ?[ad]|k\. ?a|n/v)\.?[)\]]?")
# Qualtrics writes -99 for a question that was seen and left open.
_MARKS = re.compile(r"[-‐‑‒–—―−_./\\?…·•∅ ]+|-99")


def is_a_mark(cell: str) -> bool:
    return bool(_MARKS.fullmatch(cell))


def means_none(cell: str) -> bool:
    """No answer where a color is asked for, but in True Colors it may be a guess."""
    return bool(_NONE.fullmatch(plain(cell)))


def is_no_answer(cell: str) -> bool:
    if len(cell) > 60:
        return False
    return (
        is_a_mark(cell)
        or means_none(cell)
        or bool(_SHORT.fullmatch(cell.casefold()) or _WORDS.fullmatch(plain(cell)))
    )
