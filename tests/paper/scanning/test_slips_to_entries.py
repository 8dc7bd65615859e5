from dataclasses import replace

import pytest

from tests.games import COLOR, colorful, true_colors
from truehue.game.events import RoundSkipped, apply, replay
from truehue.paper.scanning.scan_result import Slip
from truehue.paper.scanning.slips_to_entries import as_events, entries_from_slips
from truehue.rules.palette import STANDARD, Color

OPEN = {"Ana": "? ? ?", "Bo": "? ? ?"}


def slip(seat, columns, first_round=1, **more):
    """ "Red Sky+Gold . ?": a mark, two marks, an empty column and one in doubt."""
    marks = {".": (), "?": None}
    words = [*columns.split(), *"....."][:5]
    colors = (marks[word] if word in marks else tuple(map(COLOR.get, word.split("+"))) for word in words)
    return Slip(seat, first_round, tuple(colors), **more)


def scan(game, *slips, secret=False):
    """Each player's cards afterwards, the doubts, and all that is said."""
    filed = entries_from_slips(game, slips, secret=secret)
    game = replay(as_events(filed), game)

    def card(entry):
        return "-" if entry.away else "+".join(game.palette[color].name for color in entry.colors) or "?"

    hands = {p.name: " ".join(card(r.entry(p)) for r in game.all_rounds.values()) for p in game.players}
    doubts = [(doubt.player.name, doubt.round) for each in filed for doubt in each.doubts]
    return hands, doubts, " ".join(problem for each in filed for problem in each.problems)


def test_a_slip_enters_all_its_rounds_and_counts_once():
    ana = slip(1, "Red Sky Gold")
    hands = OPEN | {"Ana": "Red Sky Gold"}
    assert scan(colorful(OPEN), ana, ana) == (hands, [], "")
    assert as_events(entries_from_slips(colorful(hands), [ana], secret=False)) == ()
    assert scan(colorful(hands), ana) == (hands, [], "")


def test_a_further_slip_enters_the_later_rounds():
    game = colorful(dict.fromkeys(OPEN, "? ? ? ? ? ? ?"))
    assert scan(game, slip(2, "Red Sky", 6))[0]["Bo"] == "? ? ? ? ? Red Sky"


@pytest.mark.parametrize(
    ("hands", "shown", "words"),
    [
        (OPEN, [slip(3, "Red Sky Gold")], "Nobody has seat 3"),
        (OPEN, [slip(1, "Red Sky Lime", rows=8)], "Ana was printed for 8 colors, and this game has 15"),
        (OPEN, [slip(1, "Red", 6)], "Ana is for rounds 6 to 10"),
        (OPEN, [slip(1, "Red Sky Gold"), slip(1, "Red Sky Pink")], "two different slips for Ana"),
        (OPEN | {"Ana": "- - -"}, [slip(1, "Red Sky Gold")], "Ana is marked as away"),
        (OPEN | {"Ana": "? Pink ?"}, [slip(1, "Red Sky ?")], "Ana already has Pink in round 2, but the slip"),
    ],
)
def test_a_slip_that_does_not_fit_is_named_and_left_out_whole(hands, shown, words):
    after, doubts, said = scan(colorful(hands), *shown, slip(2, "Lime Gray Blue"))
    assert (after, doubts) == (hands | {"Bo": "Lime Gray Blue"}, [])
    assert words in said


def test_true_colors_takes_no_slip():
    game = true_colors(dict.fromkeys("ABC", "?"))
    assert "for Colorful" in scan(game, slip(1, "Red"))[2]


def test_an_empty_column_stays_open_and_is_said():
    hands, doubts, said = scan(colorful(OPEN), slip(1, "Red . Gold"))
    assert (hands["Ana"], doubts) == ("Red ? Gold", [])
    assert said == "Ana has no mark in round 2, so that card stays open."


def test_a_doubt_and_a_mark_too_many_are_never_guessed():
    shown = slip(1, "? Red+Sky Gold ?", pieces={0: b"first"})
    assert scan(colorful(OPEN), shown) == (OPEN | {"Ana": "? ? Gold"}, [("Ana", 1), ("Ana", 2)], "")
    assert entries_from_slips(colorful(OPEN), [shown], secret=True)[0].doubts[0].piece == b"first"


def test_what_has_been_typed_in_settles_a_doubt_and_an_empty_column():
    hands = OPEN | {"Ana": "Red Sky ?"}
    assert scan(colorful(hands), slip(1, "? . Gold")) == (OPEN | {"Ana": "Red Sky Gold"}, [], "")


@pytest.mark.parametrize("order", [1, -1])
def test_a_clear_picture_makes_up_for_a_poor_one(order):
    shown = [slip(1, "Red ? Gold"), slip(1, "? Sky .")][::order]
    assert scan(colorful(OPEN), *shown) == (OPEN | {"Ana": "Red Sky Gold"}, [], "")


def test_columns_keep_their_rounds_when_one_is_skipped_or_missed():
    game = apply(colorful(OPEN), RoundSkipped(2))
    game = replace(game, players=(game.players[0], replace(game.players[1], first_round=3)))
    hands, _doubts, said = scan(game, slip(1, "Red Sky Gold Pink"), slip(2, "Lime . Blue"))
    assert hands == {"Ana": "Red ? Gold", "Bo": "- - Blue"}
    for words in ("Round 2 was skipped", "Ana marked round 4", "Bo is marked as away in round 1"):
        assert words in said


def test_double_colors_takes_two_marks_completes_a_pair_and_doubts_three():
    game = colorful(OPEN | {"Ana": "Sky ? ?"}, double=True)
    hands, doubts, said = scan(game, slip(1, "Red+Sky Gold Lime+Gray+Pink"))
    assert (hands["Ana"], doubts) == ("Sky+Red Gold ?", [("Ana", 3)])
    assert said == "Round 2: Ana laid only one card, Gold."


@pytest.mark.parametrize("grouping", ["tables", "teams"])
def test_a_slip_goes_by_its_seat_whatever_the_group(grouping):
    hands = dict.fromkeys(["Ana", "Bo", "Cy", "Di"], "?")
    game = colorful(hands, groups={"A": "Ana Bo", "B": "Cy Di"}, grouping=grouping)
    assert scan(game, slip(3, "Red"))[0] == hands | {"Cy": "Red"}


def test_a_game_with_its_own_colors_takes_slips():
    game = replace(colorful(OPEN), palette=(Color("Teal", "#008080", "T"), *STANDARD[:3]))
    assert scan(game, Slip(1, 1, ((0,), (3,), (1,), (), ()), 4))[0]["Ana"] == "Teal Yellow Red"


def test_a_card_that_breaks_a_rule_is_entered_and_said():
    hands, _doubts, said = scan(colorful(OPEN, removed=["Gold"]), slip(1, "Red Red Gold"))
    assert hands["Ana"] == "Red Red Gold"
    assert said == "Round 2: Ana has already played Red. Round 3: Ana played Gold, which was removed."


def test_in_secret_no_color_is_named():
    game = colorful(OPEN | {"Bo": "Pink ? ?"}, removed=["Gold"])
    said = scan(game, slip(1, "Red Red Gold"), slip(2, "Sky"), secret=True)[2]
    assert "Ana" in said and "Bo" in said
    assert not [color for color in COLOR if color in said]
