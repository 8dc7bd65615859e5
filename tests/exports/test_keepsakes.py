"""The recap and the certificates."""

import re
from dataclasses import replace
from datetime import datetime
from html import unescape
from itertools import combinations

import pytest
from PIL import ImageStat
from pypdfium2 import PdfDocument, raw

import truehue
from tests import commands
from tests.dashboard.facilitator import Facilitator
from tests.games import colorful, true_colors
from tests.pdfs import picture, texts
from tests.rooms import HARD_NAMES, LONG_QUESTION, names, new_room, played_room
from truehue.exports import exported
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.pdf import fonts
from truehue.pdf.fonts import fits_one_font
from truehue.results.awards import awards
from truehue.results.outcomes import Scored

HANDS = {"Ana": "Red Sky Lime", "Bo": "Red Sky Lime", "Cy": "Red Gold Pink", "Di": "Blue Gold Gray"}
GAME = replace(colorful(HANDS, prompts=["Fire", "Monday", "Frogs"]), title="7B")
LONGEST_NAMES = [f"{number}{'W' * 98}" for number in range(10, 16)]

pytestmark = pytest.mark.slow


def in_pdf(game, **choices):
    (page,) = texts(exported(game, ".pdf", **choices))
    return page


def recap_html(game):
    return re.search('(?s)<section id="recap">.*?</section>', exported(game, ".html").decode())[0]


def in_report(game):
    return " ".join(unescape(re.sub("<.*?>", " ", recap_html(game))).split())


drawn_twice = pytest.mark.parametrize("recap", [in_pdf, in_report])


@drawn_twice
def test_the_recap_tells_the_colors_the_ties_the_winners_and_the_awards(recap):
    text = recap(GAME)
    told = ["7B", "Fire Red, 3 of 4", "Sky and Gold tied on “Monday”.", "Ana and Bo 2 points each"]
    told += [f"{GAME.by_id[id].name}: {award.title}" for id, award in awards(Scored(GAME)).items()]
    assert [words for words in told if words not in text] == []
    assert re.findall(r"\d+ points?", text) == ["2 points"]


def test_a_subject_stands_in_its_color():
    colors = {color for count, color in picture(exported(GAME, ".pdf")).getcolors(10**6) if count > 1000}
    red, sky, gold, lime = (216, 20, 27), (92, 204, 255), (181, 148, 24), (87, 227, 27)
    assert {red, sky, gold, lime} <= colors


@drawn_twice
def test_a_winning_team_has_its_members(recap):
    game = colorful(HANDS, groups={"Owls": "Ana Bo", "Cats": "Cy Di"}, grouping="teams")
    assert "Owls Ana and Bo 6 of 6" in recap(game)
    assert "Cats" not in recap(game)


@drawn_twice
def test_each_table_has_its_winners_and_may_win_together(recap):
    text = recap(colorful(HANDS, groups={"1": "Ana Bo", "2": "Cy Di"}))
    assert "1. Table 1 (100%) Ana and Bo Everybody wins together!" in text
    assert "2. Table 2 (33%) Cy and Di 1 point each" in text


@drawn_twice
def test_a_cooperative_win_names_everybody_and_no_points(recap):
    text = recap(colorful({"Ana": "Red Sky", "Bo": "Red Sky", "Cy": "Red Sky"}))
    assert "Everybody wins together! Ana, Bo and Cy" in text
    assert "point" not in text


@drawn_twice
def test_a_win_without_points_has_no_total(recap):
    assert "point" not in recap(colorful({"Ana": "Red", "Bo": "Sky", "Cy": "Gold"}))


def test_who_got_no_votes_changes_nothing_even_with_kind_off():
    """Ana gets the most and wins. Bo guesses right, for 3 points or for 1, and Cy and Di guess wrong."""
    one = true_colors({"Ana": "m6 m5", "Bo": "n0 m0", "Cy": "m2 m3", "Di": "m0 m0"}, kindness=False)
    other = true_colors({"Ana": "m4 m5", "Bo": "s2 m1", "Cy": "m0 m0", "Di": "m2 m2"}, kindness=False)
    assert "Question 1 Ana" in in_pdf(one)
    assert recap_html(one) == recap_html(other)
    assert picture(exported(one, ".pdf")) == picture(exported(other, ".pdf"))
    certificates = [exported(game, ".pdf", certificates=True) for game in (one, other)]
    for page in range(4):
        assert picture(certificates[0], page) == picture(certificates[1], page)


def misplaced(pdf):
    """Texts that run into the printer's margin, or into one another."""
    page = PdfDocument(pdf)[0]
    boxes = [each.get_bounds() for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT])]
    width, height = page.get_size()
    outside = [box for box in boxes if min(box[0], box[1], width - box[2], height - box[3]) < 25]

    def overlap(one, other):
        return all(min(one[at + 2], other[at + 2]) - max(one[at], other[at]) > 1.5 for at in (0, 1))

    return outside + [pair for pair in combinations(boxes, 2) if overlap(*pair)]


@pytest.mark.parametrize(
    ("kind", "players", "rounds", "settings"),
    [
        ("colorful", 2, 1, {}),
        ("colorful", 28, 5, {"grouping": "teams", "double": True}),
        ("colorful", 150, 5, {"grouping": "tables"}),
        ("colorful", 1000, 1, {}),
        ("colorful", 4, 100, {"cards_return": True}),
        ("colorful", LONGEST_NAMES, 12, {"prompt": "W" * 500}),
        ("true-colors", 3, 1, {}),
        ("true-colors", HARD_NAMES, 10, {"prompt": LONG_QUESTION}),
        ("true-colors", LONGEST_NAMES, 100, {"prompt": "W" * 500}),
        pytest.param("true-colors", 1000, 100, {"grouping": "tables"}, marks=pytest.mark.slow),
    ],
)
@pytest.mark.filterwarnings("error")
def test_any_game_fits_one_page(kind, players, rounds, settings):
    game = replace(played_room(kind, players, rounds, **settings), title="W" * 100)
    pdf = exported(game, ".pdf", paper="letter")
    (text,) = texts(pdf)
    assert truehue.score(game).winners[0][:2] in text or "Team" in text
    assert "…" not in text.replace("…”", "")  # only a subject that is quoted again may be shortened
    assert misplaced(pdf) == []


@pytest.mark.parametrize("kind", ["colorful", "true-colors"])
def test_a_class_has_room_for_everybodys_award(kind):
    text = in_pdf(played_room(kind, 30, 5, grouping="tables")).partition("Today’s awards")[2]
    assert [name for name in names(30) if name not in text] == []


def test_what_has_no_room_is_counted():
    text = in_pdf(played_room("colorful", 600, 5, grouping="tables"))
    shown = len(re.findall(r"Table \d+ ", text))
    assert f"And {100 - shown} more tables." in text
    assert "Today’s awards" not in text
    everybody = in_pdf(colorful(dict.fromkeys(names(1000), "Red")))
    listed, more = re.search(r"together! (.*) and (\d+) more", everybody).groups()
    assert listed.split(", ") == names(1000)[: 1000 - int(more)]


@pytest.mark.parametrize("kind", ["colorful", "true-colors"])
def test_each_player_has_a_certificate_with_their_award(kind):
    game = played_room(kind, 28, 5, grouping="tables")
    pdf, given = exported(game, ".pdf", certificates=True), awards(Scored(game))
    for player, text in zip(game.players, texts(pdf), strict=True):
        award = given[player.id]
        assert f"This award goes to {player.name}" in text
        assert award.title in text
        assert award.sentence in text
    ink = 1 - ImageStat.Stat(picture(pdf).convert("L")).mean[0] / 255
    assert ink < 0.05


def test_a_certificate_has_room_for_the_longest_words():
    game = replace(played_room("colorful", LONGEST_NAMES, 9, prompt="W" * 500), title="W" * 100)
    pdf = exported(game, ".pdf", certificates=True, paper="letter")
    assert LONGEST_NAMES[0] in texts(pdf)[0].replace(" ", "")
    assert misplaced(pdf) == []


def test_users_words_stay_text():
    words = "<b>**{nb}**\\(</b>"
    game = replace(colorful({words: "Red", "Bo": "Red"}, prompts=[words]), title=words)
    assert in_pdf(game).count(words) >= 4
    assert in_report(game).count(words) >= 4
    assert texts(exported(game, ".pdf", certificates=True))[0].count(words) >= 3


def test_one_line_holds_several_scripts():
    winners = ["王小明", "Łukasz", "Мария"]
    if not all(map(fits_one_font, winners)):
        pytest.skip("This computer lacks the fonts.")
    assert "王小明, Łukasz and Мария" in in_pdf(colorful(dict.fromkeys(winners, "Red")))


def test_a_name_without_a_font_becomes_its_seat_with_a_warning(tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "_installed_fonts", list)
    with pytest.warns(UserWarning, match="no font.*ᚠᚢᚦ"):
        truehue.export(colorful({"Ana": "Red", "ᚠᚢᚦ": "Red"}), tmp_path / "recap.pdf")
    assert "Ana and Seat 2" in texts(tmp_path / "recap.pdf")[0]


@pytest.mark.parametrize(("certificates", "pages"), [(False, 1), (True, 4)])
def test_python_and_the_command_write_both_without_names(certificates, pages, tmp_path):
    truehue.export(GAME, tmp_path / "python.PDF", anonymous=True, certificates=certificates)
    truehue.export(GAME, tmp_path / "game.xlsx")
    flags = ["--anonymous", *["--certificates"] * certificates]
    assert commands.truehue("export", "game.xlsx", "command.pdf", *flags, cwd=tmp_path).stderr == ""
    for name in ("python.PDF", "command.pdf"):
        written = texts(tmp_path / name)
        assert len(written) == pages
        assert "Player 1" in written[0]
        assert not re.search(r"\b(Ana|Bo|Cy|Di|7B)\b", " ".join(written))
        assert PdfDocument(tmp_path / name).get_metadata_value("Title") == "Colorful"


@pytest.mark.parametrize(
    ("name", "choices", "words"),
    [("out.html", {"certificates": True}, "End the name in .pdf"), ("out.pdf", {"paper": "a3"}, "“a4” or")],
)
def test_a_wrong_choice_is_refused(name, choices, words, tmp_path):
    with pytest.raises(truehue.InputError, match=words):
        truehue.export(GAME, tmp_path / name, **choices)
    assert list(tmp_path.iterdir()) == []


def test_a_winners_certificate_says_so_and_who_never_played_has_none():
    pages = texts(exported(colorful({**HANDS, "Ed": "- - -"}), ".pdf", certificates=True))
    assert ["First place" in page for page in pages] == [True, True, False, False]


@drawn_twice
def test_the_recap_has_the_day_of_the_first_entry(recap, tmp_path):
    host = Facilitator(tmp_path, new_room("colorful", 2, 1), Stage(Step("entry", 1))).type("rr→")
    game = truehue.load(next(tmp_path.glob("*.truehue")))
    first_entry = datetime.fromisoformat(host.now.history.first_entry).astimezone()
    assert f"1 round · {first_entry.day} {first_entry:%B %Y}" in recap(game)


@drawn_twice
def test_the_recap_does_not_name_all_but_one_as_winners(recap):
    game = colorful(dict(zip(names(28), ["Red Sky"] * 27 + ["Blue Gold"], strict=True)))
    assert "The winners 27 players 2 points each" in recap(game)
