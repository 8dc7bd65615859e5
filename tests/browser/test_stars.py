"""True Colors for a class, from the home screen with the defaults, by mouse alone."""

from playwright.sync_api import expect

from tests.browser.tour import LEGIBILITY
from tests.rooms import names, new_room
from truehue import score
from truehue.game.stage import Stage
from truehue.game.steps import Step


def test_twenty_seven_play_by_stars_to_the_right_winners(wall):
    wall.set_up("True Colors", names(27)).start().click("Next →")
    expect(wall.title).to_have_text("Who sits where")
    tables = {name: [player.name for player in table] for name, table in wall.saved().tables.items()}
    assert {name: len(table) for name, table in tables.items()} == {
        "Owls": 6,
        "Foxes": 6,
        "Otters": 5,
        "Bees": 5,
        "Pandas": 5,
    }
    # Three of the Otters' five are always right, three of the Owls' six, and one at each other table.
    right = {"Otters": 3, "Owls": 3, "Foxes": 1, "Bees": 1, "Pandas": 1}
    wall.settled().click("Next →")
    for number in range(5):
        expect(wall.wall.locator(".moves svg")).to_have_count(7)
        wall.click("Next →")
        for name in right:
            wall.click(f"{tables[name][number]} is the star")
            for player in tables[name][: right[name]]:
                wall.click(f"{player} guessed right")
            expect(wall.said).to_contain_text(f"{name}: who is your star")
        wall.click("Reveal →")
        expect(wall.wall.locator(".card .words")).to_have_text([table[number] for table in tables.values()])
        wall.click("Next →").click("Next round →") if number < 4 else wall.click("Results →")
    assert wall.to_the_end().standings() == [
        ("1st", "Otters", "15 of 25 (60%)"),
        ("2nd", "Owls", "15 of 30 (50%)"),
        ("3rd", "Bees and Pandas", "5 of 25 (20%)"),
    ]
    assert set(score(wall.saved()).winners) == {p for name in right for p in tables[name][: right[name]]}


def test_twelve_tables_fit_on_one_screen(wall):
    game = new_room(
        "true-colors", names(30) + [f"Kid{number}" for number in range(42)], 2, grouping="tables", way="stars"
    )
    wall.page.set_viewport_size({"width": 1024, "height": 768})
    for step in (Step("seating"), Step("entry", 1)):
        assert wall.open(game, Stage(step)).stage.locator(".group").count() == 12
        assert wall.page.evaluate(LEGIBILITY) == []
