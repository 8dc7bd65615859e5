"""A sheet's English words in the current language, for the sheets that people fill in or only read."""

from truehue.rules.true_colors import GUESSES, guess_word
from truehue.words import _, pgettext


def headings() -> dict[str, str]:
    """Translate each heading. Those of a blank sheet must be in `vocabulary/`, so that it reads back."""
    return {
        "round": pgettext("a sheet’s heading", "round"),
        "subject": pgettext("a sheet’s heading", "subject"),
        "question": pgettext("a sheet’s heading", "question"),
        "player": pgettext("a sheet’s heading", "player"),
        "color": pgettext("a sheet’s heading", "color"),
        "second color": pgettext("a sheet’s heading", "second color"),
        "guess": pgettext("a sheet’s heading", "guess"),
        "votes": pgettext("a sheet’s heading", "votes"),
        "star": pgettext("a sheet’s heading", "star"),
        "right": pgettext("a sheet’s heading", "right"),
        "count": pgettext("a sheet’s heading", "count"),
        "table": pgettext("a sheet’s heading", "table"),
        "team": pgettext("a sheet’s heading", "team"),
        "ties": pgettext("a sheet’s heading", "ties"),
        "double": pgettext("a sheet’s heading", "double"),
        "cards_return": pgettext("a sheet’s heading", "cards_return"),
        "removed": pgettext("a sheet’s heading", "removed"),
        "palette": pgettext("a sheet’s heading", "palette"),
        # These are never read.
        "prompt": pgettext("a sheet’s heading", "prompt"),
        "verdict": pgettext("a sheet’s heading", "verdict"),
        "leaders": pgettext("a sheet’s heading", "leaders"),
        "total": pgettext("a sheet’s heading", "total"),
        "name": pgettext("a sheet’s heading", "name"),
        "points": pgettext("a sheet’s heading", "points"),
        "rank": pgettext("a sheet’s heading", "rank"),
        "possible": pgettext("a sheet’s heading", "possible"),
    }


def cells() -> dict[str, str]:
    """Translate each of truehue's own words that can stand in a cell."""
    return {
        **{guess: guess_word(guess) for guess in GUESSES},
        "yes": pgettext("in a sheet’s cell", "yes"),
        "no": pgettext("in a sheet’s cell", "no"),
        "nobody": pgettext("in a sheet’s cell", "nobody"),
        "unanimous": pgettext("in a sheet’s cell", "unanimous"),
        "majority": pgettext("in a sheet’s cell", "majority"),
        "tie": pgettext("in a sheet’s cell", "tie"),
        "no_match": pgettext("in a sheet’s cell", "no_match"),
    }


def tabs() -> dict[str, str]:
    """Translate each tab's title."""
    return {
        "Cards": _("Cards"),
        "Hands": pgettext("a workbook’s tab", "Hands"),
        "Rounds": _("Rounds"),
        "Standings": pgettext("a workbook’s tab", "Standings"),
        "Points": pgettext("a workbook’s tab", "Points"),
    }
