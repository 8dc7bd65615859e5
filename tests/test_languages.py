"""Every catalog is whole and current, and no English gets past it."""

import json
from dataclasses import replace
from string import Formatter

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

import truehue
from tests import catalogs, pdfs
from tests.catalogs import english_in
from tests.dashboard.facilitator import Facilitator, words
from tests.rooms import played_room
from truehue.exports import exported
from truehue.game.rulebook import RULES
from truehue.paper.markers import has_markers, table_numbers
from truehue.paper.printing import make_pdf
from truehue.paper.printing.kit import kit_for
from truehue.reading.grid import Source
from truehue.reading.results.loading import load_game
from truehue.rules.color_words import color_word
from truehue.rules.palette import STANDARD, make_palette, standard, translated
from truehue.text import listing
from truehue.words import ENGLISH, languages, nearest_language, number, speaking, usual_paper
from truehue_dashboard.startup import cli

OTHERS = [code for code in languages() if code != ENGLISH]
GREEK_NAMES = [f"{first}{last}" for first in ("Άν", "Βα", "Γι", "Δη") for last in ("να", "σω", "λη", "μος")]


def places(sentence):
    return {name for _text, name, _format, _conversion in Formatter().parse(sentence) if name is not None}


def key(message):
    return message.context, message.id


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_the_languages():
    assert languages() == ["en", "de", "es", "fr"]


@pytest.mark.parametrize("code", OTHERS)
def test_a_catalog_has_every_sentence_and_no_other(code):
    """`python -m tests.catalogs` brings it up to date."""
    wanted = {key(message) for message in catalogs.in_the_code() if message.id}
    messages = [message for message in catalogs.read(code) if message.id]
    assert {key(message) for message in messages} == wanted
    assert [message.id for message in messages if message.fuzzy or not all(forms(message.string))] == []


@pytest.mark.parametrize("code", OTHERS)
def test_a_translation_has_the_places_of_its_sentence(code):
    def is_wrong(message):
        wanted, *_plural = map(places, forms(message.id)[::-1])
        may_lack = {"count"} if message.pluralizable else set()
        allowed = wanted.union(*map(places, forms(message.id)), may_lack)
        found = [places(text) for text in forms(message.string)]
        return not (all(each <= allowed for each in found) and wanted <= found[-1])

    assert [message.id for message in catalogs.read(code) if message.id and is_wrong(message)] == []


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("kind", RULES)
def test_every_color_and_guess_has_a_key_of_its_own(code, kind):
    with speaking(code):
        rules = RULES[kind]
        assert make_palette(rules.palette, rules.reserved_keys) == rules.palette
        assert all(color.key.isascii() and color.key.isupper() for color in rules.palette)
        assert len(set(RULES["true-colors"].reserved_keys)) == 3


def test_the_usual_colors_follow_the_language_and_a_boxs_own_do_not():
    own = (replace(STANDARD[0], name="Cherry"), *STANDARD[1:])
    with speaking("de"):
        german = translated(STANDARD)
        assert (german[0].name, translated(own)) == ("Rot", own)
    assert translated(german) == STANDARD


@pytest.mark.parametrize(
    ("code", "found", "let_through"),
    [
        ("es", "Caperucita Roja|Los pitufos azules|Un atardecer dorado", "Un rosal|El tesoro|Grisú"),
        ("fr", "Une souris verte|Les poissons rouges|Blanche-Neige", "Le vertige|Un trésor|Un arrosoir"),
        ("de", "Rotkäppchen|Ein Blauwal|Die grüne Wiese|Schneeweiß", "Ein Brot|Eine Karotte|Ein Rotor"),
    ],
)
def test_the_color_word_check_knows_the_language(code, found, let_through):
    with speaking(code):
        assert [subject for subject in found.split("|") if not color_word(subject, standard())] == []
        assert [subject for subject in let_through.split("|") if color_word(subject, standard())] == []


def test_lists_numbers_and_paper_are_the_languages_and_the_countrys():
    with speaking("de"):
        assert (listing(["A", "B", "C"]), number(12_000)) == ("A, B und C", "12.000")
    with speaking("es"):
        assert [listing(["Ana", name]) for name in ("Isabel", "Eva")] == ["Ana e Isabel", "Ana y Eva"]
    assert [nearest_language(tag) for tag in ("de-AT", "es", "ja-JP", None)] == ["de", "es", "en", "en"]
    assert [usual_paper(tag) for tag in ("es-MX", "es-ES", "fr-CA", "??", None)] == [
        "letter",
        "a4",
        "letter",
        "a4",
        "a4",
    ]


@pytest.mark.parametrize("kind", RULES)
@pytest.mark.parametrize(("written_in", "read_in"), [("es", "en"), ("en", "de"), ("fr", "es")])
def test_an_export_reads_whole_in_another_language(tmp_path, kind, written_in, read_in):
    with speaking(written_in):
        game = played_room(kind, 5, 3)
        truehue.export(game, tmp_path / "game.csv")
    with speaking(read_in):
        loaded = truehue.load(tmp_path / "game.csv")
        assert loaded.palette == RULES[kind].palette
    assert [round.entries for round in loaded.played] == [round.entries for round in game.played]


def test_the_flag_beats_the_environment_and_json_keys_stay_english():
    def run(*arguments, **environment):
        return CliRunner().invoke(cli.truehue, arguments, env=environment, catch_exceptions=False).stdout

    example = str(catalogs.ROOT / "docs" / "example.csv")
    assert "Blue" in run("score", example)
    assert "Azul" in run("score", example, TRUEHUE_LANGUAGE="es")
    assert "Blau" in run("--language", "de", "score", example, TRUEHUE_LANGUAGE="es")
    (table,) = json.loads(run("score", example, "--json", "--language", "fr"))["tables"]
    assert (table["rounds"][0]["verdict"], table["rounds"][0]["leaders"]) == ("majority", ["Bleu"])


def in_greek(kind, players, **settings):
    """A game in which nothing that users wrote could pass for English."""
    game = played_room(kind, GREEK_NAMES[:players], 2, prompt="Δευτέρα", **settings)
    return replace(game, all_rounds={n: replace(round, cards=()) for n, round in game.rounds.items()})


ROOMS = {
    "colorful": lambda: in_greek("colorful", 5),
    "teams": lambda: in_greek("colorful", 16, grouping="teams", way="slips"),
    "true-colors": lambda: in_greek("true-colors", 4),
    "tables": lambda: in_greek("true-colors", 16, grouping="tables", way="cup"),
}


def all_text(html):
    page = BeautifulSoup(html, "html.parser")
    for code in page.select("script, style"):
        code.decompose()
    labels = (
        element.get(name, "")
        for element in page.find_all()
        for name in ("aria-label", "title", "placeholder")
    )
    return " ".join([words(page), *labels])


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.usefixtures("made_up_language")
def test_no_english_escapes_to_the_wall_the_desk_or_the_report(tmp_path, room):
    game = ROOMS[room]()
    facilitator, seen = Facilitator(tmp_path, game), [exported(game, ".html").decode()]
    desk = facilitator.with_handler(two_windows=True, window_id="desk")
    for _press in range(30):
        seen += [facilitator.type("→").html, desk.html, desk.projector]
    assert facilitator.step == "results 0"
    assert english_in(" ".join(map(all_text, set(seen)))) == set()


@pytest.mark.slow
@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.usefixtures("made_up_language")
def test_no_english_escapes_to_paper(room):
    game = ROOMS[room]()
    printed = [make_pdf(kit_for(game, what)) for what in (game.kind, "slips")]
    printed += [exported(game, ".pdf", certificates=certificates) for certificates in (False, True)]
    assert english_in(" ".join(page for pdf in printed for page in pdfs.texts(pdf))) == set()


def test_the_made_up_language_would_show_english():
    assert english_in("Ñéẋţ round, truehue") == {"round"}


@pytest.mark.parametrize("code", OTHERS)
def test_a_sheets_letters_mean_the_same_in_every_language(code):
    cards = Source.pasted("round,player,color\n1,Ana,G\n1,Bo,S\n1,Cy,P")
    guesses = Source.pasted("round,player,guess,votes\n1,Ana,m,4\n1,Bo,s,2\n1,Cy,n,0")
    in_english = [load_game(sheet)[0].played for sheet in (cards, guesses)]
    with speaking(code):
        assert [load_game(sheet)[0].played for sheet in (cards, guesses)] == in_english
        assert f"G = {standard()[4].name}" in load_game(cards)[1][0]
        assert load_game(cards, palette=STANDARD)[0].palette == STANDARD


def test_cards_and_table_cards_from_one_language_read_in_another():
    with speaking("es"):
        game = played_room("true-colors", 9, 1, grouping="tables")
    game = replace(game, players=tuple(replace(p, group=p.group.replace("1", "5")) for p in game.players))
    with speaking("de"):
        assert table_numbers(game) == {"Mesa 5": 5, "Mesa 2": 2}
        assert has_markers("colorful", (replace(STANDARD[0], hex="#CC0000"), *STANDARD[1:]))
