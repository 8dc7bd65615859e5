"""What a teacher does in the browser, with the truehue from the zip."""

from playwright.sync_api import expect

import truehue
from tests.browser.test_files import download
from tests.browser.test_forms import answered, visit
from tests.browser.test_whole_games import COLORFUL, COLORFUL_STANDINGS, set_up_by_keyboard
from tests.paper.scanning import scenes, slip_scenes
from tests.pdfs import texts
from tests.reading.formats import Sheet, xls
from tests.windows.wine import wait_for
from truehue.paper.printing.kit import kit_for

MARKS = {1: ["Red", "Sky"], 2: ["Red", "Gold"], 3: ["Blue", "Gold"]}


def upload(place, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    place.locator("input[type=file]").first.set_input_files(file)


def play_colorful(wall):
    set_up_by_keyboard(wall, "Colorful", "Ana, Bo, Cy, Di")
    wall.keys("Space liwvd ArrowRight")
    for subject in COLORFUL:
        wall.page.keyboard.type(subject)
        wall.keys("Enter ArrowRight")
    first, *others = COLORFUL.values()
    expect(wall.keys(f"{first} PageDown").title).to_have_text("The ocean is Blue")
    for cards in others:
        wall.keys(f"PageDown PageDown {cards} PageDown")
    expect(wall.to_the_end().title).to_have_text("Cy wins")
    assert wall.standings() == COLORFUL_STANDINGS


def export(wall, folder):
    wall.click("Export")
    (recap,) = texts(download(wall, "Recap", folder / "recap.pdf").read_bytes())
    assert all(words in recap for words in ("Cy", "The ocean"))
    workbook = truehue.load(download(wall, "Workbook", folder / "results.xlsx"))
    assert truehue.score(workbook).standings.equals(truehue.score(wall.saved()).standings)
    assert "The ocean" in download(wall, "Report", folder / "report.html").read_text(encoding="utf-8")


def load_a_class_list(wall):
    """An .xls, since another process reads that."""
    page = visit(wall, "home")
    wall.choose("Play Colorful")
    wall.choose("From a file")
    upload(page, "7è.xls", xls(Sheet([["Name"], ["Chloé"], ["Łukasz"], ["Íñigo"]])))
    expect(page.get_by_test_id("data-grid-canvas")).to_contain_text("Łukasz")
    page.keyboard.press("Escape")
    answered(page)
    wall.choose("Next →")
    wall.choose("Start →")
    assert [player.name for player in wall.settled().saved().players] == ["Chloé", "Łukasz", "Íñigo"]


def photo_of_slips(game):
    kit = kit_for(game, "slips")
    slips = [slip_scenes.marked(kit, seat, marks, seed=seat) for seat, marks in MARKS.items()]
    return scenes.encoded(slip_scenes.held_up(slips))


def scan(wall, game, stage, photo):
    before = wall.open(game, stage).click("Scan").saved()
    upload(wall.dialog, "slips.jpg", photo)
    wait_for(lambda: wall.saved().rounds != before.rounds, "the slips to be entered")
    saved = wall.saved()
    for player in saved.players:
        cards = [saved.palette[round.entry(player).colors[0]].name for round in saved.rounds.values()]
        assert cards == MARKS[player.seat]


def quit_from_home(wall):
    visit(wall, "home")
    wall.page.get_by_role("button", name="Menu").click()
    wall.choose("Quit")
    expect(wall.page.get_by_text("truehue has quit")).to_be_visible()
