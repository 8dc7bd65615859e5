import re

import pytest

from truehue import vocabulary
from truehue.reading.headings import role_of

ENGLISH = vocabulary.languages()["en"]


@pytest.mark.parametrize("language", vocabulary.languages())
def test_a_language_has_only_the_english_lists_and_each_is_well_formed(language):
    lists = vocabulary.languages()[language]
    assert lists.keys() <= ENGLISH.keys()
    for name in lists.keys() - {"colors", "shades"}:
        assert not lists[name] or not re.fullmatch(vocabulary.pattern(name, language), "")


@pytest.mark.parametrize(
    ("heading", "role"), [("PRÉNOM", "given"), ("Your surname:", "family"), ("Adi", None)]
)
def test_case_accents_and_punctuation_do_not_matter(heading, role):
    assert (role_of(heading) or [None])[0] == role
