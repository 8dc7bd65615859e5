"""The report in a browser: the recap first, and the rest only when it is asked for."""

from playwright.sync_api import expect

from tests.pdfs import texts
from tests.rooms import played_room
from truehue.exports import exported


def open_report(page, game, tmp_path):
    (tmp_path / "report.html").write_bytes(exported(game, ".html"))
    page.goto((tmp_path / "report.html").as_uri())


def test_a_chart_is_drawn_only_when_it_is_opened_and_scrolled_to(page, tmp_path):
    open_report(page, played_room("colorful", 28, 5, grouping="tables"), tmp_path)
    expect(page.get_by_role("heading", name="The tables in order")).to_be_visible()
    expect(page.locator(".chart svg")).to_have_count(0)
    page.get_by_text("Round by round").click()
    charts = page.locator("details[open] .chart")
    expect(charts.first.locator("svg").first).to_be_visible()
    expect(charts.last.locator("svg")).to_have_count(0)
    charts.last.scroll_into_view_if_needed()
    expect(charts.last.locator("svg").first).to_be_visible()


def test_a_class_prints_its_recap_and_what_was_opened(page, tmp_path):
    open_report(page, played_room("colorful", 28, 5), tmp_path)
    (recap,) = texts(page.pdf(format="A4"))
    assert ("Today’s awards" in recap, "Round by round" in recap) == (True, False)
    page.get_by_text("Round by round").click()
    first, *rest = texts(page.pdf(format="A4"))
    assert first == recap
    assert "The first day of winter" in rest[-1]
    assert "Points by round" not in " ".join(rest)
    expect(page.locator("details[open] .chart:not(:has(svg))")).to_have_count(0)
