"""A fault in a screen or a dialog, on a server that is broken on purpose."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Server

BROKEN = """
import streamlit as st
from truehue_dashboard import cli
from truehue_dashboard.screens import packs, print_cards

def fail(*arguments):
    raise KeyError("a secret card")

@st.dialog("A dialog")
def dialog():
    if st.button("Break"):
        fail()

print_cards.show = fail
packs.show = lambda folder: dialog()
cli.main()
"""


@pytest.fixture(scope="module")
def broken(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    (folder / "broken.py").write_text(BROKEN, encoding="utf-8")
    with Server(folder / "data", command=[sys.executable, str(folder / "broken.py")]) as server:
        yield server


@pytest.mark.parametrize("screen", ["print_cards", "packs"])
def test_the_room_sees_no_traceback_and_home_leads_on(page, broken, screen):
    logged_before = broken.output.count("a secret card")
    page.goto(f"{broken.url}?screen={screen}")
    if screen == "packs":
        page.get_by_role("button", name="Break").click()
    expect(page.get_by_text("met a fault in truehue")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("secret")
    assert broken.output.count("a secret card") > logged_before
    page.get_by_role("button", name="Home").click()
    expect(page.get_by_role("button", name="Start Colorful")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
