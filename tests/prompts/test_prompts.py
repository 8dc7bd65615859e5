import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from truehue.errors import InputError
from truehue.prompts import Pack, built_in, built_in_any_language, draw
from truehue.reading.packs import as_lines, from_lines
from truehue.rules.color_words import color_word
from truehue.rules.palette import standard
from truehue.storage.pack_files import FORMAT, read_pack, write_pack
from truehue.words import language, languages, speaking

PARTS = ("openers", "subjects", "closers", "categories", "questions", "fixed")


@pytest.fixture(params=languages())
def packs(request):
    with speaking(request.param):
        yield built_in()


def prompts(cards):
    return [text for card in cards for text in card]


def test_english_has_four_packs():
    assert [pack.name for pack in built_in()] == ["Mixed bag", "Family", "Colleagues", "Lessons"]


def test_every_pack_belongs_to_a_language():
    spoken = set()
    for code in languages():
        with speaking(code):
            spoken.update(built_in())
    assert {pack.name for pack in spoken} == {pack.name for pack in built_in_any_language()}


def test_a_language_has_enough(packs):
    first = packs[0]
    assert min(len(first.openers), len(first.closers)) >= 25
    assert len(first.subjects) >= 110
    assert all(len(pack.categories) >= 20 and len(pack.questions) >= 24 and not pack.fixed for pack in packs)


def test_prompts_fit_the_wall(packs):
    for pack in packs:
        assert [text for text in pack.ready_subjects if len(text) > 30 or text[0].islower()] == []
        assert [text for text in prompts(pack.categories) if not 0 < len(text) <= 42] == []
        assert [text for text in prompts(pack.questions) if len(text) > 80 or text[-1] != "?"] == []


def test_questions_open_in_many_ways(packs):
    for pack in packs:
        openings = Counter(tuple(text.casefold().split()[:2]) for text in prompts(pack.questions))
        assert [words for words, count in openings.items() if count > openings.total() / 5] == [], pack.name


def test_no_subject_or_category_has_a_color_word(packs):
    texts = [text for pack in packs for text in (*pack.ready_subjects, *prompts(pack.categories))]
    assert [text for text in texts if color_word(text, standard())] == [], language()


def test_no_prompt_appears_twice(packs):
    subjects = [text for pack in packs for text in pack.ready_subjects]
    on_cards = [text for pack in packs for text in prompts(pack.categories + pack.questions)]
    for texts in (subjects, on_cards):
        counts = Counter("".join(filter(str.isalnum, text.casefold())) for text in texts)
        assert [text for text, count in counts.items() if count > 1] == []


def test_a_built_in_pack_survives_its_file_and_the_editor(packs):
    for pack in packs:
        assert read_pack(write_pack(pack)) == pack
        edited = from_lines(pack.name, {part: as_lines(pack, part) for part in PARTS})
        assert [text.split() for text in edited.prompts] == [text.split() for text in pack.prompts]


def test_the_editor_names_a_card_that_is_short():
    with pytest.raises(InputError, match=r"Who hums.*needs 2 lines"):
        from_lines("Ours", {"questions": "Who sings?\nWho drums?\n \nWho hums?"})


def test_unseen_comes_first_then_the_best_then_the_longest_ago():
    deck, rng = [("a",), ("b",), ("c",)], Random(0)
    assert draw(deck, ["a"], rng, best={"a", "b"}) == ("b",)
    assert draw(deck, ["a", "b"], rng, best={"a", "b"}) == ("c",)
    assert draw(deck, ["b", "c", "a", "b"], rng, best={"a"}) == ("c",)


def test_a_pack_of_format_2():
    pack = read_pack((Path(__file__).parents[1] / "fixtures" / "format-2" / "pack.json").read_bytes())
    assert (pack.openers, pack.subjects, pack.closers) == (("Summer",), ("Jazz", "The number 7"), ("Monday",))
    assert json.loads(write_pack(pack))["format"] == FORMAT


def test_own_pack_survives_a_round_trip():
    pack = Pack(
        "Fête 🎉",
        categories=(("果物", "Ein Tier", 'A "quote"', "A back\\slash"),),
        questions=(("¿Quién canta?", "Who’s next?"),),
        fixed=("A dragon", "Monday"),
    )
    data = write_pack(pack)
    assert read_pack(data) == pack
    assert json.loads(data)["format"] == 1


def test_a_pack_needs_only_a_name_and_some_prompts():
    assert read_pack(b'\xef\xbb\xbf{"name": "Ours", "fixed": ["Rain"]}') == Pack("Ours", fixed=("Rain",))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not a pack",
        b"[]",
        b"{}",
        b'{"name": "Cut sho',
        b'{"name": "Caf\xe9"}',
        b'{"name": 7}',
        b'{"name": "Ours", "format": "one"}',
        b'{"name": "Ours", "format": null}',
        b'{"name": "Ours", "categories": [["a", "b", "c"]]}',
        b'{"name": "Ours", "questions": [["a", "b", "c"]]}',
        b'{"name": "Ours", "fixed": "A dragon"}',
    ],
)
def test_a_damaged_pack_is_refused(data):
    with pytest.raises(InputError, match="damaged"):
        read_pack(data)


@pytest.mark.parametrize("content", [{"name": "Ours"}, {"categories": "in a shape of the future"}])
def test_a_newer_pack_asks_for_an_update(content):
    with pytest.raises(InputError, match="newer truehue"):
        read_pack(json.dumps({"format": FORMAT + 1, **content}).encode())
