"""The package as a user gets it: a wheel, unpacked far from this checkout, and run from a third folder."""

import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

from tests.browser.driving import Server, Wall
from tests.commands import ROOT
from truehue.words import speaking

LOADED_FONTS = (
    "[...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family).join()"
)


def test_a_wheel_plays_a_game_with_its_translations_fonts_and_look_and_quits(page, tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit" / "config.toml").write_text(
        '[theme]\nbackgroundColor = "#000000"', encoding="utf-8"
    )
    script = (
        f"import sys; sys.path.insert(0, {str(site)!r}); import truehue;"
        "from truehue_dashboard.startup import cli;"
        "assert all(sys.path[0] in each.__file__ for each in (truehue, cli)); cli.main()"
    )
    arguments = ("show", ROOT / "docs" / "example.csv", "--language", "de")
    with (
        Server(tmp_path / "data", *arguments, command=[sys.executable, "-c", script]) as server,
        speaking("de"),
    ):
        play_as_installed(page, server)


def play_as_installed(page, server):
    page.goto(server.url)
    wall = Wall(page, server).settled()
    expect(wall.to_the_end().title).to_have_text("Chloé gewinnt")
    assert "Source Sans" in page.evaluate(LOADED_FONTS)
    wall.button("Startseite").click()
    page.get_by_role("button", name="Menü").click()
    wall.choose("Eigene Aufgaben")
    expect(page.get_by_text("Bunte Mischung")).to_be_visible()
    expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(247, 245, 240)")
    wall.choose("Startseite")
    page.get_by_role("button", name="Menü").click()
    wall.choose("Beenden")
    expect(page.get_by_text("truehue ist beendet")).to_be_visible()
    assert server.process.wait(timeout=30) == 0
    assert "Traceback" not in server.output
