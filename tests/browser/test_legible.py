import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.tour import LEGIBILITY, ROOMS, SIZES, tour
from tests.rooms import HARD_NAMES, names, new_room
from truehue.game.stage import Stage
from truehue.game.steps import Step

# These have the same screens as another room, with more or fewer players.
FURTHER_ROOMS = ["colorful-30", "colorful-60", "true-colors-12", "true-colors-86-tables"]
# Every room at the tightest size. The other two sizes have one shape and more room, so some rooms take turns.
TOURS = [(room, SIZES[0]) for room in ROOMS if room not in FURTHER_ROOMS] + [("colorful-6-hard", SIZES[1])]
FURTHER_TOURS = [(room, SIZES[0]) for room in FURTHER_ROOMS] + [
    ("colorful-30-teams", SIZES[2]),
    ("colorful-ties", SIZES[1]),
    ("true-colors-30-tables", SIZES[2]),
]
AXE = "axe.run('.stage', { resultTypes: ['violations'] }).then((found) => found.violations)"


@pytest.mark.parametrize(
    ("room", "size"),
    TOURS + [pytest.param(*each, marks=pytest.mark.release) for each in FURTHER_TOURS],
    ids=str,
)
def test_no_screen_scrolls_clips_overlaps_or_has_small_text(wall, room, size):
    wall.page.set_viewport_size({"width": size[0], "height": size[1]})
    faults = {screen: wall.page.evaluate(LEGIBILITY) for screen in tour(wall, ROOMS[room]())}
    assert len(faults) >= 9
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_the_measure_sees_each_kind_of_fault(wall):
    wall.open(new_room("colorful", 30, 1), Stage(Step("entry", 1)))
    wall.page.add_style_tag(
        content=".said { font-size: 12px !important } .said { margin-top: -2rem !important }"
    )
    wall.page.add_style_tag(content=".name { position: relative; left: 5rem }")
    found = " ".join(wall.page.evaluate(LEGIBILITY))
    assert all(words in found for words in ("is 12.0px", "leaves its tile", "overlaps"))


@pytest.mark.parametrize(
    ("kind", "players", "settings"),
    [
        ("colorful", names(30), {}),
        ("colorful", [*names(26), *HARD_NAMES], {}),
        ("colorful", names(30), {"double": True}),
        ("colorful", names(30), {"grouping": "tables"}),
        ("true-colors", names(30), {"grouping": "tables"}),
    ],
)
def test_a_class_of_thirty_fits_without_paging(wall, kind, players, settings):
    wall.open(new_room(kind, players, 5, **settings), Stage(Step("entry", 1))).keys("rs5 PageDown")
    for size in SIZES:
        wall.page.set_viewport_size({"width": size[0], "height": size[1]})
        wall.page.evaluate("new Promise(requestAnimationFrame)")
        assert wall.settled().stage.locator(".tile").count() == 30
        assert wall.page.evaluate(LEGIBILITY) == []


@pytest.mark.parametrize("room", ["colorful-30-teams", "true-colors-14", "stars-60"])
def test_axe_finds_nothing_serious(wall, room):
    serious = set()
    for screen in tour(wall, ROOMS[room]()):
        if not wall.page.evaluate("'axe' in window"):
            wall.page.evaluate(Axe().axe_script)
            wall.page.add_style_tag(content=".stage .one-window :is(.fades, input) { opacity: 1 !important }")
        violations = wall.page.evaluate(AXE)
        serious |= {
            (screen, v["id"], v["nodes"][0]["html"][:120])
            for v in violations
            if v["impact"] in ("serious", "critical")
        }
    assert serious == set()


def test_tab_reaches_every_button_with_a_focus_that_shows(wall):
    wall.open(new_room("colorful", 3, 2), Stage(Step("entry", 1)))
    reached = set()
    for _ in range(wall.stage.locator("button").count() + 3):
        wall.page.keyboard.press("Tab")
        focus = wall.page.evaluate(
            """() => { const it = document.activeElement;
                const style = getComputedStyle(it).outlineStyle;
                return it.closest(".stage") && [it.dataset.command ?? it.textContent, style] }"""
        )
        reached |= {tuple(focus)} if focus else set()
    assert len(reached) == wall.stage.locator("button:not(details *), summary").count()
    assert {style for _, style in reached} == {"solid"}
    wall.stage.locator("summary").press("Enter")
    wall.stage.get_by_role("button", name="Secret entry").press("Space")
    wall.stage.get_by_role("button", name="Show cards").wait_for()
