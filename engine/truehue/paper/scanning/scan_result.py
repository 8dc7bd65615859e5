"""What `truehue scan` prints, and what it and the Scan dialog say of slips that are cut off."""

from collections.abc import Iterable

from truehue.paper.markers import Card, Reading, Slip
from truehue.text import listing
from truehue.words import _, ngettext


def as_text(reading: Reading) -> str:
    lines = [*map(_card_line, reading.cards), *(line for slip in reading.slips for line in _slip_lines(slip))]
    return "\n  ".join([_photo_line(reading), *lines])


def cut_slips(readings: Iterable[Reading]) -> list[str]:
    """One sentence on the pictures with a slip that could not be read, if there are any."""
    if not (places := [reading.photo for reading in readings if reading.has_cut_slip]):
        return []
    return [
        _(
            "{places}: a slip cannot be read, since its corners are cut off, covered or blurred. "
            "Show all four. If the printer cut them off, type that slip in, "
            "and next time choose the printer’s paper size.",
            places=listing(places, 120),
        )
    ]


def _photo_line(reading: Reading) -> str:
    labels = [reading.photo]
    if reading.round:
        labels.append(_("round {round}", round=reading.round))
    if reading.table:
        labels.append(_("table {table}", table=reading.table))
    counts = []
    if reading.cards:
        counts.append(ngettext("{count} card", "{count} cards", len(reading.cards)))
    if reading.slips:
        counts.append(ngettext("{count} slip", "{count} slips", len(reading.slips)))
    if reading.has_cut_slip:
        counts.append(_("at least one slip with its corners cut off or unclear"))
    if not counts:
        counts.append(_("no card or slip was found. A slip with its corners cut off cannot be read."))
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
