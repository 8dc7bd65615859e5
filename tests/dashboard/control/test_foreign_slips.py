"""A slip that was printed for somebody else is asked about, and never entered unasked."""

from dataclasses import replace

import pytest

from tests.dashboard.control.test_scanning import RED, SKY, missing, open_scan
from tests.games import colorful
from tests.paper.scanning.slip_scenes import as_pdf, copied, marked
from truehue.game.records import Player
from truehue.paper.printing.kit import kit_for
from truehue.paper.scanning.photos import read_pictures
from truehue.paper.scanning.scan_result import ScanResult, Slip
from truehue.paper.slip_code import member_check


def with_members(game, group=""):
    return replace(game, players=tuple(replace(each, member=group + each.name) for each in game.players))


def of_three(**hands):
    game = with_members(colorful({"Ana": "? ?", "Bo": "? ?", "Cy": "? ?"} | hands, way="slips"))
    return replace(game, group_id="7b", absentees=(Player(4, "Di", 4, member="Di"),))


def slip(seat, member, first=RED, second=SKY):
    return Slip(seat, 1, (first, second, (), (), ()), owner=member_check(member))


def photo(*slips):
    return ScanResult("", (), (), (), slips)


def hand(scan, seat=1):
    game = scan.handler.look()[0].game
    return [round.entry(game.players[seat - 1]).colors for round in game.rounds.values()]


@pytest.mark.slow
def test_another_groups_28_slips_enter_nothing_unasked(tmp_path):
    game = colorful({f"Player {seat}": "? ?" for seat in range(1, 29)}, way="slips")
    theirs = with_members(game, "7a")
    kit = kit_for(theirs, "slips")
    slips = [marked(kit, seat, ["Red", "Sky"]) for seat in kit.seats]
    pages = read_pictures("a.pdf", as_pdf([copied(slips[start : start + 4]) for start in range(0, 28, 4)]))

    scan = open_scan(tmp_path / "ours", with_members(game, "7b"))
    before = scan.handler.look()[0].game
    assert scan.enter(pages).line == "Left out"
    assert scan.handler.look()[0].game == before
    assert len(missing(scan)) == len(scan.differing) == len(scan.problems()) == 28
    assert all(each.startswith("This slip was printed for somebody else") for each in scan.problems())

    scan = open_scan(tmp_path / "theirs", theirs)
    scan.enter(pages)
    assert ([hand(scan, seat) for seat in kit.seats], scan.problems()) == ([[RED, SKY]] * 28, [])


@pytest.mark.parametrize(
    ("seat", "member", "words", "offers"),
    [
        (1, "Bo", "for Bo, but Ana has seat 1", 1),
        (1, "Di", "for Di, but Ana has seat 1", 1),
        (1, "Zed", "for somebody else, not for Ana in seat 1", 1),
        (4, "Di", "for Di, but nobody has seat 4", 0),
        (4, "Zed", "Nobody has seat 4", 0),
    ],
)
def test_whose_slip_it_is_is_said(tmp_path, seat, member, words, offers):
    scan = open_scan(tmp_path, of_three())
    scan.enter([photo(slip(seat, member))])
    (problem,) = scan.problems()
    assert words in problem
    assert (missing(scan), len(scan.differing)) == (["Ana", "Bo", "Cy"], offers)


def test_nobody_is_named_if_the_check_fits_two(tmp_path):
    assert member_check("m77") == member_check("m165")
    game = of_three()
    ana, bo, cy = game.players
    scan = open_scan(
        tmp_path, replace(game, players=(ana, replace(bo, member="m77"), replace(cy, member="m165")))
    )
    scan.enter([photo(slip(1, "m77"))])
    assert "somebody else" in scan.problems()[0]


def test_a_click_takes_it_for_that_seat_and_it_is_not_asked_about_again(tmp_path):
    scan = open_scan(tmp_path, of_three())
    scan.enter([photo(slip(1, "Bo", second=None))])
    assert not scan.doubts(scan.handler.look()[0].game)
    scan.use_instead(*scan.differing.values())
    assert (hand(scan), len(scan.doubts(scan.handler.look()[0].game))) == ([RED, ()], 1)
    scan.enter([photo(slip(1, "Bo"))])
    assert (hand(scan), scan.problems(), scan.differing) == ([RED, SKY], [], {})


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("live", [False, True])
def test_a_seats_own_slip_goes_in_beside_a_foreign_one(tmp_path, order, live):
    scan = open_scan(tmp_path, of_three())
    both = photo(*[slip(1, "Ana"), slip(1, "Zed", SKY, RED)][::order])
    if live:
        scan.see(both, 0)
        scan.see(both, 0.1)
    else:
        scan.enter([both])
    assert (hand(scan), len(scan.problems()), len(scan.differing)) == ([RED, SKY], 1, 1)


def test_without_a_check_or_a_member_a_slip_goes_by_its_seat(tmp_path):
    game = of_three()
    ana, bo, cy = game.players
    scan = open_scan(tmp_path, replace(game, players=(ana, replace(bo, member=""), cy)))
    scan.enter([photo(slip(1, ""), slip(2, "Zed"))])
    assert (missing(scan), scan.problems()) == (["Cy"], [])


def test_a_slip_with_a_check_and_a_different_one_without_are_both_left_out(tmp_path):
    scan = open_scan(tmp_path, of_three())
    scan.enter([photo(slip(1, "Ana"), slip(1, "", SKY, RED))])
    assert "two different slips for Ana" in scan.problems()[0]
    assert hand(scan) == [(), ()]


def test_it_is_not_offered_for_a_player_who_is_away(tmp_path):
    scan = open_scan(tmp_path, of_three(Ana="- -"))
    scan.enter([photo(slip(1, "Bo"))])
    whose, why = scan.problems()
    assert ("printed for Bo" in whose, "Ana is marked as away" in why, scan.differing) == (True, True, {})
