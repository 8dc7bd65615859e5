"""Words on the wall. The style sheet sizes them by their number of letters."""

from markupsafe import Markup

from truehue.audience.paging import letters
from truehue.audience.showing import Words
from truehue_dashboard.stage.html import Child, tag


def stressed(words: Words) -> Child:
    if isinstance(words, str) or not words.stress:
        return str(words)
    before, stress, after = words.text.partition(words.stress)
    return before, tag("b", stress), after


def sized(selector: str, words: Words, **attributes: object) -> Markup | None:
    if not (text := str(words)):
        return None
    longest_word = max(map(letters, text.split()), default=1)
    style = f"--letters:{letters(text)};--word:{min(longest_word, 24)}"
    return tag(selector, tag("span.own-direction", stressed(words)), style=style, **attributes)
