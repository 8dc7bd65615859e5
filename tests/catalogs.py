"""Bring the catalogs up to date with the code, or begin one: python -m tests.catalogs [CODE]"""

import re
import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "engine" / "truehue" / "catalogs"
KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
HEADER = "# truehue's sentences. The translations are model-written, and no native speaker has read them."
MADE_UP = "el"  # Babel has its lists and dates, in letters that cannot pass for English
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒğĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĞĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


@cache
def in_the_code():
    catalog = Catalog()
    for package in ("engine", "dashboard"):
        found = extract_from_dir(
            ROOT / package, METHODS, keywords=KEYWORDS, comment_tags=["For translators:"]
        )
        for file, line, sentence, comments, context in found:
            catalog.add(sentence, locations=[(file, line)], auto_comments=comments, context=context)
    return catalog


def read(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file)


def write(catalog, path):
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=110, no_location=True, ignore_obsolete=True)


def empty(code):
    return Catalog(code, header_comment=HEADER, project="truehue", version="1", fuzzy=False)


def made_up():
    """Every sentence with accents on all its letters, and a third longer."""

    def longer(sentence):
        parts = re.split(r"(\{\w+\})", sentence)
        parts[::2] = (re.sub("([aeiou])", r"\1\1", part).translate(ACCENTED) for part in parts[::2])
        return "".join(parts)

    catalog = empty(MADE_UP)
    for message in filter(lambda message: message.id, in_the_code()):
        if message.context == "colors and their keys":
            text = re.sub(r"\w{3,}", lambda name: longer(name[0]), message.id)
        elif message.context in ("the keys of the guesses", "color words"):
            text = message.id
        else:
            text = tuple(map(longer, message.id)) if message.pluralizable else longer(message.id)
        catalog.add(message.id, text, context=message.context)
    return catalog


def english_in(text):
    """In the made-up language, a word without an accent has escaped the catalog, unless it is a name."""
    return set(re.findall(r"\b[A-Za-z]{2,}\b", text)) - {"truehue", "Colorful", "True", "Colors"}


def main():
    """A sentence that has changed keeps its old translation, marked fuzzy, for somebody to correct."""
    for code in sys.argv[1:] or [path.stem for path in FOLDER.glob("*.po")]:
        path = FOLDER / f"{code}.po"
        catalog = read(code) if path.exists() else empty(code)
        catalog.update(in_the_code(), update_creation_date=False)
        write(catalog, path)


if __name__ == "__main__":
    main()
