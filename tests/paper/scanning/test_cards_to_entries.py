from dataclasses import replace

import pytest

from tests.games import COLOR, colorful, true_colors
from truehue.game.events import Entered, PlayerRemoved, RoundSkipped, apply, replay
from truehue.game.records import Entry
from truehue.paper.markers import Card
from truehue.paper.scanning.cards_to_entries import CardEntries, entries_from_cards
from truehue.paper.scanning.scan_result import ScanResult
from truehue.rules.palette import STANDARD
from truehue.rules.true_colors import GUESSES

ROOM = colorful({"Ana": "? ?", "Bo": "? ?", "Cy": "? ?"})
TRIO = true_colors({"Ana": "? ?", "Bo": "? ?", "Cy": "? ?"})


def tables(first="Table 1", second="Table 2"):
    names = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")
    return true_colors(dict.fromkeys(names, "?"), groups={first: "Ana Bo Cy", second: "Di Ed Flo"})


def photo(cards, *, rounds=(), tables=()):
    """ "1Red 2most 3": a color, a guess and a vote, each after its seat."""

    def card(seat, value):
        return Card("guess" if value in GUESSES else "color" if value else "vote", int(seat), value or None)

    return ScanResult("a.jpg", rounds, tables, tuple(card(word[0], word[1:]) for word in cards.split()))


def scan(game, *photos, round=1, table=None, secret=False):
    photos = [photo(one) if isinstance(one, str) else one for one in photos]
    return entries_from_cards(game, photos, round, table, secret=secret)


def laid(*names):
    return Entry(tuple(COLOR[name] for name in names))


def entries(filing):
    return {player: entry for event in filing.events for player, entry in event.entries.items()}


def test_pictures_add_up_and_a_card_seen_twice_counts_once():
    entered = Entered(1, {1: laid("Red"), 2: laid("Sky"), 3: laid("Red")})
    assert scan(ROOM, "1Red 2Sky", "2Sky 3Red") == CardEntries((entered,), {1: 3}, ())


def test_scanning_the_same_cards_again_changes_nothing():
    for game, cards in ((ROOM, "1Red 2Sky"), (TRIO, "1most 1 1 1 2 2 3")):
        assert scan(replay(scan(game, cards).events, game), cards) == CardEntries((), {}, ())


def test_a_round_card_overrides_the_board():
    filing = scan(ROOM, photo("1Sky", rounds=(2,)), "1Red")
    assert filing.events == (Entered(1, {1: laid("Red")}), Entered(2, {1: laid("Sky")}))


def test_colorful_goes_by_seat_whatever_table_is_open():
    game = colorful(dict.fromkeys(("Ana", "Bo", "Cy", "Di"), "?"), groups={"A": "Ana Cy", "B": "Bo Di"})
    assert entries(scan(game, "2Red 3Sky", table="A")) == {3: laid("Red"), 2: laid("Sky")}


def test_the_two_cards_of_double_colors_add_up():
    game = colorful({"Ana": "Red", "Bo": "?", "Cy": "?"}, double=True)
    filing = scan(game, "1Sky 2Gold", "1Red 2Red 3Lime")
    assert entries(filing) == {1: laid("Red", "Sky"), 2: laid("Gold", "Red"), 3: laid("Lime")}
    assert (filing.cards, filing.problems) == (4, ("Cy laid only one card, Lime.",))


@pytest.mark.parametrize("cards", ["1Red 1Sky 1Gold", "1Red 1Red"])
def test_double_colors_takes_neither_three_cards_nor_two_copies(cards):
    filing = scan(colorful({"Ana": "?", "Bo": "?"}, double=True), cards)
    assert (filing.events, len(filing.problems)) == ((), 1)


@pytest.mark.parametrize(
    ("game", "photos", "problem"),
    [
        (ROOM, ["1Red 1Sky 2Red"], "2 cards were seen for Ana (Red and Sky), so none was entered."),
        (ROOM, ["1Red", "1Sky 2Red"], "2 cards were seen for Ana (Red and Sky), so none was entered."),
        (ROOM, ["1Red 1Red 2Red"], "2 cards were seen for Ana (Red and Red), so none was entered."),
        (ROOM, ["2Red 7Sky 9Red"], "a.jpg: Left out the cards of seats that are not in this game: 7 and 9."),
        (ROOM, ["2Red 1most 3"], "a.jpg: Left out 2 cards of the other game, True Colors."),
        (
            colorful({"Ana": "Sky", "Bo": "?"}),
            ["1Red 2Red"],
            "Ana already has Sky, but the picture shows Red. Nothing was changed.",
        ),
        (
            colorful({"Ana": "-", "Bo": "?"}),
            ["1Red 2Red"],
            "Ana is marked as away, so their cards were left out.",
        ),
    ],
)
def test_a_doubtful_card_is_left_out_and_the_rest_entered(game, photos, problem):
    assert scan(game, *photos) == CardEntries((Entered(1, {2: laid("Red")}),), {1: 1}, (problem,))
    (secret,) = scan(game, *photos, secret=True).problems
    assert "Red" not in secret and "Sky" not in secret and ("Ana" in secret) == ("Ana" in problem)


@pytest.mark.parametrize(
    ("game", "reading", "problem"),
    [
        (ROOM, photo(""), "No player’s card"),
        (ROOM, photo("", rounds=(1,)), "No player’s card"),
        (ROOM, photo("1Red", rounds=(1, 2)), "more than one round card"),
        (ROOM, photo("1Red", rounds=(3,)), "no round 3"),
        (apply(ROOM, RoundSkipped(2)), photo("1Red", rounds=(2,)), "no round 2"),
        (replace(ROOM, palette=STANDARD[::-1]), photo("1Red"), "its own colors"),
        (TRIO, photo("1Red"), "1 card of the other game, Colorful"),
        (TRIO, photo("1most 1none"), "2 cards were seen for Ana (“most” and “none”)"),
        (TRIO, photo("5most 4"), "places that are not at this table: 4 and 5"),
        (tables(), photo("1most"), "Which table is this?"),
        (tables(), photo("1most", tables=(1, 2)), "more than one table card"),
        (tables(), photo("1most", tables=(3,)), "no table 3"),
        (true_colors(dict.fromkeys("ABCDEFG", "?")), photo("1most"), "goes by seat number"),
    ],
)
def test_a_doubtful_photo_enters_nothing(game, reading, problem):
    filing = scan(game, reading)
    assert (filing.events, filing.cards, len(filing.problems)) == ((), 0, 1)
    assert problem in filing.problems[0]


def test_one_doubtful_photo_does_not_hold_up_the_others():
    assert entries(scan(ROOM, "", "1Red")) == {1: laid("Red")}


def test_other_shades_and_keys_still_scan():
    game = replace(ROOM, palette=(replace(STANDARD[0], hex="#AA0000", key="X"), *STANDARD[1:]))
    assert entries(scan(game, "1Red")) == {1: laid("Red")}


def test_a_card_that_breaks_a_rule_is_kept_and_pointed_out_like_a_typed_one():
    game = colorful({"Ana": "Red ?", "Bo": "Sky ?", "Cy": "Gold ?"}, removed=["Gold"])
    filing = scan(game, "1Red 2Gold", round=2)
    assert entries(filing) == {1: laid("Red"), 2: laid("Gold")}
    assert filing.problems == ("Ana has already played Red.", "Bo played Gold, which was removed.")
    elsewhere = scan(game, photo("1Red", rounds=(2,)), secret=True)
    assert elsewhere.problems == ("Round 2: Ana has already played that color.",)


def test_one_picture_sets_every_count_and_guesses_add_up():
    filing = scan(TRIO, "1most 2some", "3none 1 1 1 1 2 2")
    counted = {
        1: Entry(guess="most", votes=4),
        2: Entry(guess="some", votes=2),
        3: Entry(guess="none", votes=0),
    }
    assert filing == CardEntries((Entered(1, counted),), {1: 9}, ())


def test_guesses_alone_leave_the_counts_open():
    assert entries(scan(TRIO, "2some")) == {2: Entry(guess="some")}


def test_a_guess_joins_a_typed_count_and_never_replaces_a_typed_guess():
    game = true_colors({"Ana": "m4", "Bo": "2", "Cy": "0"})
    filing = scan(game, "1none 2some", secret=True)
    assert entries(filing) == {2: Entry(guess="some", votes=2)}
    assert filing.problems == ("Ana already has a card, but the picture shows another. Nothing was changed.",)


def test_votes_in_two_pictures_are_never_added():
    assert scan(TRIO, "1 1 1 2 2 3", "1 1 1 2 2 3") == scan(TRIO, "1 1 1 2 2 3")
    filing = scan(TRIO, "1 1 1 2most", "2 2 3")
    assert entries(filing) == {2: Entry(guess="most")}
    assert filing.problems[0].startswith("Two pictures differ on the votes")


def test_votes_that_differ_from_those_entered_change_nothing():
    filing = scan(true_colors({"Ana": "2", "Bo": "?", "Cy": "?"}), "1 1 1 2 2 3")
    assert filing.events == ()
    assert filing.problems[0].startswith("The picture differs from the votes as entered")


def test_an_impossible_count_is_kept_and_pointed_out_like_a_typed_one():
    filing = scan(tables(), "1 1 1 2 2", table="Table 2")
    assert entries(filing) == {4: Entry(votes=3), 5: Entry(votes=2), 6: Entry(votes=0)}
    assert filing.problems == ("Table 2: 5 votes counted, 6 expected.",)


def test_a_player_who_is_away_gets_no_count():
    filing = scan(true_colors({"Ana": "?", "Bo": "-", "Cy": "?", "Di": "?"}), "1 1 1 2 3 3")
    assert entries(filing) == {1: Entry(votes=3), 3: Entry(votes=2), 4: Entry(votes=0)}
    assert [problem[:12] for problem in filing.problems] == ["Bo is marked", "5 votes coun"]


def test_places_stay_when_a_player_has_left():
    game = apply(true_colors(dict.fromkeys(("Ana", "Bo", "Cy", "Di"), "?")), PlayerRemoved(1))
    assert entries(scan(game, "2most")) == {2: Entry(guess="most")}


@pytest.mark.parametrize(
    ("names", "player"),
    [(("Table 1", "Table 2"), 4), (("table 2", "Table 1"), 1), (("2", "1"), 1), (("Owls", "Foxes"), 4)],
)
def test_a_table_card_goes_by_name_and_else_by_order(names, player):
    filing = scan(tables(*names), photo("1most", tables=(2,)), table=names[0])
    assert entries(filing) == {player: Entry(guess="most")}


def test_a_scan_says_how_many_cards_it_entered_in_which_round():
    filing = scan(ROOM, photo("1Sky 2Sky", rounds=(2,)), "1Red")
    assert (filing.filled, filing.cards) == ({1: 1, 2: 2}, 3)


@pytest.mark.parametrize("table_cards", [(2,), (1, 2)])
def test_colorful_takes_no_notice_of_table_cards(table_cards):
    filing = scan(ROOM, photo("1Red", tables=table_cards))
    assert (entries(filing), filing.problems) == ({1: laid("Red")}, ())


def with_gray(**changes):
    return replace(ROOM, palette=tuple(replace(c, **changes) if c.name == "Gray" else c for c in STANDARD))


@pytest.mark.parametrize("changes", [{"name": "Grey"}, {"name": "Gris"}, {"name": "grey", "hex": "#777777"}])
def test_a_renamed_color_still_scans_and_goes_by_its_new_name(changes):
    filing = scan(with_gray(**changes), "1Gray 2Gray 2Red")
    assert entries(filing) == {1: laid("Gray")}
    assert f"({changes['name']} and Red)" in filing.problems[0]


def test_a_color_with_another_name_and_another_shade_is_another_card():
    assert "its own colors" in scan(with_gray(name="Teal", hex="#008888"), "1Gray").problems[0]


def test_a_live_camera_takes_a_box_only_when_its_total_is_right():
    def watch(cards):
        return entries_from_cards(TRIO, [photo(cards)], 1, None, secret=False, live=True)

    assert watch("1 1 2 3") == CardEntries((), {}, (), "Votes in view: 4 of 6.")
    assert watch("1 1 1 2 2 3 3").events == ()
    assert [entry.votes for entry in entries(watch("1 1 1 2 2 3")).values()] == [3, 2, 1]
