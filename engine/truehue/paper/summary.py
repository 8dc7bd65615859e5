"""What `truehue scan` prints."""

from collections.abc import Iterable

from truehue.paper.markers import Card, Reading, Slip
from truehue.words import _, ngettext


def as_text(reading: Reading) -> str:
    lines = [*map(_card_line, reading.cards), *(line for slip in reading.slips for line in _slip_lines(slip))]
    return "\n  ".join([_photo_line(reading), *lines])


def _photo_line(reading: Reading) -> str:
    labels = [reading.photo]
    if reading.round:
        labels.append(_("round {round}", round=reading.round))
    if reading.table:
        labels.append(_("table {table}", table=reading.table))
    counts = []
    if reading.cards or not reading.slips:
        counts.append(ngettext("{count} card", "{count} cards", len(reading.cards)))
    if reading.slips:
        counts.append(ngettext("{count} slip", "{count} slips", len(reading.slips)))
    return _("{photo}: {counts}", photo=", ".join(labels), counts=", ".join(counts))


def _slip_lines(slip: Slip) -> Iterable[str]:
    for round, names in enumerate(slip.names, slip.first_round):
        marked = _("in doubt") if names is None else " + ".join(names) or _("no mark")
        yield _("seat {seat}, round {round}: {marked}", seat=slip.seat, round=round, marked=marked)


def _card_line(card: Card) -> str:
    if card.kind == "color":
        return _("seat {seat}: {color}", seat=card.seat, color=card.value)
    if card.kind == "guess":
        return _("place {place}: {guess}", place=card.seat, guess=card.value)
    return _("place {place}: a vote", place=card.seat)
