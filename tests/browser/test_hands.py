from playwright.sync_api import expect

from tests.browser.tour import LEGIBILITY

ROUNDS = [
    "b97 g21 s32",
    "a60 b60 r30",
    "w150",
    "r40 o39 y12 l9 g8 s7 b6 p5 i5 n5 k4 a4 w3 v2 d1",
    "p75 k74 d1",
]


def test_a_hall_of_150_plays_by_hands_one_click_from_home(wall):
    wall.page.set_viewport_size({"width": 1024, "height": 768})
    wall.page.goto(f"{wall.server.url}?screen=home")
    wall.choose("Hands up")
    expect(wall.back_on_the_wall().wall).to_contain_text("What color is…")
    faults, verdicts = [], []
    for counts in ROUNDS:
        for keys in ("", f"PageDown {counts}", "PageDown"):
            faults += wall.keys(keys).page.evaluate(LEGIBILITY)
        verdicts.append(wall.title.inner_text())
        faults += wall.next().page.evaluate(LEGIBILITY)
        wall.next()
    faults += wall.page.evaluate(LEGIBILITY) + wall.to_the_end().page.evaluate(LEGIBILITY)
    endings = ["is Blue", "splits the room", "is White", "is Red", "is Purple"]
    subjects = [round.prompt for round in wall.saved().rounds.values()]
    assert verdicts == [f"{subject} {ending}" for subject, ending in zip(subjects, endings, strict=True)]
    expect(wall.title).to_have_text("48%")  # 97 + 150 + 40 + 75 of 750
    assert faults == []
