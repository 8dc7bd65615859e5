from playwright.sync_api import expect

from tests.games import colorful
from tests.reading.pasting.calls import board
from tests.rooms import new_room
from truehue.game.stage import Stage
from truehue.game.steps import Step

PEOPLE = ["Ana López", "Alexander", "Bo", "Chloé", "Dev", "Eli", "Farah", "Gus", "Hana", "Idris", "Jo"]
IN_THE_CHAT = ["Ana L. (she/her)", "Alex", "Bo’s iPhone", "chloe", *PEOPLE[4:], "Kofi"]
# Blue wins with 7, Blue again with 6 while Kofi is silent, and Gold with 5. Only Ana is in all three.
ROUNDS = [
    "blue blue blue blue blue blue red red red green green blue",
    "blue blue red red red pink blue blue blue blue pink -",
    "gold sky gold gold sky white gold gold white black black sky",
]


def zoom(minute, name, text):
    return f"10:{minute:02}:00 From {name} to Everyone:\n\t{text}\n"


def paste(wall, text):
    wall.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    wall.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    wall.page.keyboard.press("ControlOrMeta+v")


def choose(wall, name, option):
    wall.dialog.get_by_role("combobox", name=name).click()
    wall.page.get_by_role("option", name=option).click()


def test_twelve_people_play_from_a_growing_chat(wall):
    game = new_room(
        "colorful", PEOPLE, 3, cards_return=True, reveal_each_round=True, way="paste", kindness=False
    )
    wall.open(game, Stage(Step("entry", 1), secret=True))
    chat = ""
    for number, colors in enumerate(ROUNDS, 1):
        chat += zoom(number, "Ms Hill", "Any color, maybe orange")
        answers = [
            (name, color) for name, color in zip(IN_THE_CHAT, colors.split(), strict=True) if color != "-"
        ]
        chat += zoom(number, "Dev", "purple?") + "".join(zoom(number, *answer) for answer in answers)
        paste(wall, chat)
        if number == 1:
            choose(wall, "Kofi", "A new player")
            choose(wall, "Alex", "Alexander")
            expect(wall.dialog).to_contain_text("Enter 12")
            choose(wall, "Ms Hill", "Leave out")
        expect(wall.dialog).to_contain_text(f"Enter {len(answers)} answers")
        shown = wall.dialog.inner_text().lower()
        assert not any(color in shown for color in ("blue", "gold", "purple"))
        expect(wall.dialog.locator("textarea")).to_have_css("color", "rgba(0, 0, 0, 0)")
        if number == 2:
            expect(wall.dialog).to_contain_text("No answer in round 2 from Kofi")
            wall.dialog.get_by_text("Show the answers").click()
            expect(wall.dialog).to_contain_text("Ana López: Blue")
        wall.dialog.get_by_role("button", name=f"Enter {len(answers)} answers").dblclick()
        expect(wall.back_on_the_wall().stage).to_contain_text(f"{len(answers)} answers are entered")
        if number == 2:
            assert wall.keys("Backspace").saved().rounds[2].entries == {}
            wall.page.reload()
            paste(wall.settled(), chat)
            wall.choose("Enter 11 answers")
            wall.back_on_the_wall()
        for _press in range(5 if number < 3 else 0):
            if wall.server.folder.open(wall.game_id).read()[1].step != Step("entry", number + 1):
                wall.next()
    saved = wall.saved()
    for number, colors in enumerate(ROUNDS, 1):
        cards = (saved.rounds[number].entry(player).colors for player in saved.players)
        assert [saved.palette[each[0]].name.lower() if each else "-" for each in cards] == colors.split()
    rank, names, _total = min(wall.to_the_end().standings())
    assert (rank[0], names) == ("1", "Ana")


def test_a_game_with_no_names_takes_a_paste_on_its_subject_and_asks_in_secret(wall):
    game = new_room("colorful", 0, 2, cards_return=True, reveal_each_round=True, way="paste")
    wall.open(game, Stage(Step("prompt", 1), secret=True))
    paste(wall, "Ana: blue\nBo: gold\nCy: red\nBo: change mine to gray")
    wall.choose("Add 3 new names as players")
    expect(wall.dialog).to_contain_text("Look at what Bo wrote")
    expect(wall.dialog).not_to_contain_text("gray")
    wall.dialog.get_by_text("Show the answers", exact=True).click()
    expect(wall.dialog).to_contain_text("change mine to gray")
    wall.dialog.get_by_text("Gray", exact=True).click()
    expect(wall.dialog).to_contain_text("Enter 3 answers")
    wall.choose("Enter 3 answers")
    expect(wall.back_on_the_wall().tile("Bo")).to_be_visible()
    assert board(wall.saved()) == {"Ana": "Blue", "Bo": "Gray", "Cy": "Red"}


def test_any_color_can_be_chosen_for_a_withdrawn_or_an_unknown_one(wall):
    game = new_room("colorful", ["Ana", "Bo", "Cy"], 2, cards_return=True, way="paste")
    wall.open(game, Stage(Step("entry", 1), secret=False))
    paste(wall, "Ana: red\nBo: pink\nBo: purpel\nRose: teal\nRose: green\nDi: teal")
    wall.choose("Add 2 new names as players")
    expect(wall.dialog).to_contain_text("Enter 2, and leave 2 names out")
    expect(wall.dialog).to_contain_text("No answer in round 1 from Cy")
    choose(wall, "Another color for Bo", "Purple")
    expect(wall.dialog).to_contain_text("Enter 3,")
    choose(wall, "Another color for Di", "Sky")
    expect(wall.dialog).to_contain_text("Enter 4 answers")
    wall.choose("Enter 4 answers")
    expect(wall.back_on_the_wall().tile("Di")).to_be_visible()
    assert board(wall.saved()) == {"Ana": "Red", "Bo": "Purple", "Rose": "Green", "Di": "Sky"}


def test_a_forms_order_alone_changes_no_revealed_round(wall):
    game = colorful({"Ana": "Gold ?", "Bo": "Gold ?"}, prompts=["Jazz", "Monday"], cards_return=True)
    wall.open(game, Stage(Step("entry", 2), revealed=frozenset({1})))
    paste(wall, "Name\tA slide\tMonday\nAna\tRed\tBlue\nBo\tRed\tSky")
    expect(wall.dialog.get_by_role("checkbox", name="round 1", checked=False)).to_have_count(2)
    wall.choose("Enter 2 answers")
    expect(wall.back_on_the_wall().stage).to_contain_text("2 answers are entered")
    assert [board(wall.saved(), number) for number in (1, 2)] == [
        {"Ana": "Gold", "Bo": "Gold"},
        {"Ana": "Blue", "Bo": "Sky"},
    ]
