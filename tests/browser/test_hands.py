from playwright.sync_api import expect

from tests.browser.tour import LEGIBILITY

ROUNDS = [
    "b97 g21 y32",
    "a60 b60 r30",
    "w150",
    "r40 o39 y12 g17 b13 p10 i5 k6 a5 w3",
    "p75 k74 y1",
]


def test_a_hall_of_150_plays_by_hands_three_clicks_from_home(wall):
    wall.page.set_viewport_size({"width": 1024, "height": 768})
    wall.page.goto(f"{wall.server.url}?screen=home")
    wall.choose("Play Colorful")
    wall.page.get_by_role("button", name="A crowd").click()
    expect(wall.back_on_the_wall().click("Next →").wall).to_contain_text("What color is…")
    faults, verdicts = [], []
    for counts in ROUNDS:
        for keys in ("", f"PageDown {counts}", "PageDown"):
            faults += wall.keys(keys).page.evaluate(LEGIBILITY)
        verdicts.append(wall.title.inner_text())
        faults += wall.next().page.evaluate(LEGIBILITY)
        if counts != ROUNDS[0]:  # after which there are no scores to show
            wall.next()
    faults += wall.page.evaluate(LEGIBILITY) + wall.to_the_end().page.evaluate(LEGIBILITY)
    endings = ["is Blue", "splits the room", "is White", "is Red", "is Purple"]
    subjects = [round.prompt for round in wall.saved().rounds.values()]
    assert verdicts == [f"{subject} {ending}" for subject, ending in zip(subjects, endings, strict=True)]
    expect(wall.title).to_have_text("Mind readers")
    expect(wall.wall).to_contain_text("to beat: 56%")  # 97 + 60 + 150 + 40 + 75 of 750
    assert faults == []
