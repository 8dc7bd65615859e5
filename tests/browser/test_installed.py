"""The package as a user gets it: a wheel, unpacked far from this checkout, and run from a third folder."""

import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

from tests.browser.driving import Server, Wall
from tests.commands import ROOT


def test_a_wheel_plays_a_game_with_its_own_look_and_settings(page, tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit" / "config.toml").write_text(
        '[theme]\nbackgroundColor = "#000000"', encoding="utf-8"
    )
    script = (
        f"import sys; sys.path.insert(0, {str(site)!r}); import truehue, truehue_dashboard.cli as cli;"
        "assert all(sys.path[0] in each.__file__ for each in (truehue, cli)); cli.main()"
    )
    with Server(
        tmp_path / "data", "show", ROOT / "docs" / "example.csv", command=[sys.executable, "-c", script]
    ) as server:
        page.goto(server.url)
        wall = Wall(page, server).settled()
        expect(wall.to_the_end().title).to_have_text("Chloé wins")
        wall.stage.get_by_role("button", name="Home").click()
        wall.choose("Your own prompts")
        expect(page.get_by_text("66 category cards")).to_be_visible()
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(247, 245, 240)")
