"""Double clicks, held keys, Tab, and other keyboards, as only a browser has them."""

from playwright.sync_api import expect

from tests.games import colorful
from tests.rooms import names, new_room
from truehue.game.stage import Stage
from truehue.game.steps import Step

ENTRY = Stage(Step("entry", 1))


def button(wall, name):
    return wall.stage.get_by_role("button", name=name, exact=True)


def test_after_tab_has_reached_a_button_a_subjects_spaces_do_not_press_it(wall):
    wall.open(new_room("colorful", 3, 5), Stage(Step("prompt", 1)))
    button(wall, "Next →").focus()
    wall.page.keyboard.type("a fire engine", delay=30)
    rounds = wall.keys("Enter").saved().rounds.values()
    assert [round.prompt for round in rounds] == ["a fire engine", None, None, None, None]


def test_a_double_click_acts_once(wall):
    wall.open(new_room("colorful", 3, 2), ENTRY).keys("rb")
    button(wall, "Reveal →").dblclick(delay=80)
    expect(wall.settled().stage).to_contain_text("Nothing yet from Chloé.")
    button(wall, "Undo").dblclick(delay=80)
    expect(wall.settled().tile("Ana")).to_contain_text("Red")
    wall.button("Change…").dblclick(delay=200)
    wall.choose("One more round")
    assert len(wall.back_on_the_wall().saved().rounds) == 3


def test_two_quick_clicks_on_the_keypad_are_two_entries(wall):
    wall.open(new_room("colorful", 3, 1), Stage(Step("entry", 1))).key("Red").dblclick()
    expect(wall.stage).to_contain_text("2 of 3 in")


def test_enter_held_on_undo_takes_back_one_card(wall):
    wall.open(new_room("colorful", 6, 1), ENTRY).keys("rbgrbg")
    button(wall, "Undo").focus()
    for _ in range(6):
        wall.page.keyboard.down("Enter")
    wall.page.keyboard.up("Enter")
    expect(wall.settled().tile("Eli")).to_contain_text("Blue")
    expect(wall.keys("Shift+Backspace").tile("Farah")).to_contain_text("Green")


def test_the_keypad_without_num_lock_and_an_arabic_key_of_two_letters(wall):
    wall.open(new_room("colorful", 14, 1), ENTRY)
    for key, code in (("End", "Numpad1"), ("PageDown", "Numpad3"), ("لا", "KeyB")):
        wall.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    expect(wall.tile(names(13)[-1])).to_contain_text("Blue")


def test_an_english_heading_runs_left_to_right_after_a_hebrew_subject(wall):
    wall.open(colorful(dict.fromkeys(names(12), "Red") | {"Zed": "Sky"}, prompts=["שלום"]), ENTRY).next()
    expect(wall.title).to_contain_text("is Red")
    first, last = wall.title.evaluate(
        """(title) => [1, 12].map((at) => {
            const text = document.createTreeWalker(title, NodeFilter.SHOW_TEXT).nextNode();
            const range = document.createRange();
            range.setStart(text, at), range.setEnd(text, at + 1);
            return range.getBoundingClientRect().left;
        })"""
    )
    assert first < last
