"""Finding color words in a subject, which the rules forbid."""

import re
from functools import cache

from truehue.rules.palette import Palette
from truehue.words import pgettext


def color_word(subject: str, palette: Palette) -> str | None:
    """Return the subject's first color word, of the language or of the palette, or None."""
    # Chinese and Japanese have no spaces to mark a word's edge.
    names = (
        re.escape(color.name) if color.name[0] >= "\u2e80" else rf"(?<!\w){re.escape(color.name)}(?!\w)"
        for color in palette
    )
    found = _pattern(_color_words()).search(subject) or re.search("|".join(names), subject, re.IGNORECASE)
    return found[0] if found else None


def _color_words() -> str:
    # For translators: your language's color words, in every form. A plural's “s” is added to each.
    # “blue*” finds bluejay, “*green” finds evergreen, and “!stingray” is let through.
    # Give no star to a word that hides in others, as “red” does in Fred and reduce.
    return pgettext(
        "color words",
        "black* *black blue* *blue bluish brown* *brown gold* *gold gray* *gray grey* *grey green* *green "
        "orange* *orange pink* *pink purple* *purple purplish silver* *silver violet* *violet white* *white "
        "whitish yellow* *yellow amber beige crimson cyan indigo lilac magenta maroon mauve scarlet tan teal "
        "turquoise red reddish* redder* reddest* redden* redbird* redbreast* redbrick* redcap* redcoat* "
        "redcurrant* redhead* redness* redstart* redwing* redwood* infrared !stingray",
    )


@cache
def _pattern(listed: str) -> re.Pattern[str]:
    def any_of(words: list[str]) -> str:
        return "|".join(re.escape(word).replace(r"\*", r"\w*") for word in words) or "(?!)"

    words = listed.split()
    let_through = any_of([word[1:] for word in words if word.startswith("!")])
    colors = any_of([word for word in words if not word.startswith("!")])
    return re.compile(rf"\b(?!(?:{let_through})s?\b)(?:{colors})s?\b", re.IGNORECASE)
