from streamlit.testing.v1 import AppTest

from tests.dashboard.screens.test_screens import named


def form(way=None):
    from tests.rooms import new_room
    from truehue_dashboard.screens import print_cards

    print_cards.show_form(way and new_room("colorful", 30, 5, way=way))


def first_sheet(app):
    assert not app.exception
    (page,) = app.get("html")
    return page.proto.body


def test_a_game_of_slips_offers_its_slips_first_and_shows_the_sheet():
    slips, cards = (
        AppTest.from_function(form, args=(way,), default_timeout=30).run() for way in ("slips", "cards")
    )
    assert slips.subheader[0].value == "This takes 9 sheets of paper"  # four to a sheet, and the instructions
    assert "data:image/png" in first_sheet(slips) != first_sheet(cards)


def test_slips_without_a_group_take_a_number():
    app = AppTest.from_function(form, default_timeout=30).run()
    app.button_group[0].set_value("slips").run()
    assert app.subheader[0].value == "This takes 8 sheets of paper"
    named(app.number_input, "Players").set_value(5).run()
    assert app.subheader[0].value == "This takes 3 sheets of paper"
