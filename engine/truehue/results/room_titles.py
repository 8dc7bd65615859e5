"""The title that a room earns in a show of hands, by its share of hands for the top color."""

from fractions import Fraction

from truehue.words import _


def _titles() -> dict[Fraction, str]:
    """Each title, by the share from which it is earned."""
    return {
        Fraction(0): _("Free spirits"),
        Fraction(30, 100): _("Kindred spirits"),
        Fraction(40, 100): _("On one wavelength"),
        Fraction(55, 100): _("Mind readers"),
        Fraction(75, 100): _("One big brain"),
    }


def _as_shown(share: Fraction) -> Fraction:
    """A share in whole percent, so that a room that reads 40% has the title for 40%."""
    return round(share, 2)


def title(share: Fraction) -> str:
    return [name for least, name in _titles().items() if least <= _as_shown(share)][-1]


def next_title(share: Fraction) -> tuple[Fraction, str] | None:
    """The share to reach for the next title, and that title. None for a room that has the highest."""
    return next((each for each in _titles().items() if each[0] > _as_shown(share)), None)
