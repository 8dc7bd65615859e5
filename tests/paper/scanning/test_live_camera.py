from truehue.paper.markers import Card
from truehue.paper.scanning.live_camera import FrameTracker
from truehue.paper.scanning.scan_result import ScanResult, Slip

RED, SKY = Card("color", 1, "Red"), Card("color", 2, "Sky")
NOTHING = ScanResult("", (), (), ())


def slip(columns, seat=1):
    """A digit is a mark in that row, . an empty column, and ? one in doubt."""
    marks = {".": (), "?": None}
    return Slip(seat, 1, tuple(marks[each] if each in marks else (int(each),) for each in columns))


def showing(*slips):
    return ScanResult("", (), (), (), tuple(slip(each) if isinstance(each, str) else each for each in slips))


def desk(*cards, rounds=(), tables=()):
    return ScanResult("", rounds, tables, cards)


def votes(*places):
    return [Card("vote", place, None) for place in places]


def film(frames):
    """What becomes sure, by the frame's index, at ten frames a second."""
    watch = FrameTracker()
    sure = {index: watch.see(frame, index / 10) for index, frame in enumerate(frames)}
    return {index: reading for index, reading in sure.items() if reading.cards or reading.slips}


def test_a_slip_is_taken_at_its_second_frame_and_once():
    assert film([showing("123..")] * 30) == {1: showing("123..")}


def test_one_frame_decides_nothing():
    assert film([showing("12345"), *[NOTHING] * 20, showing("12345")]) == {}


def test_several_slips_are_taken_together():
    both = showing("12345", slip("54321", seat=2))
    assert film([both, both]) == {1: both}


def test_frames_add_up_past_a_blur_and_a_moving_thumb():
    frames = [showing("??345"), NOTHING, showing("??345"), showing("123??"), showing("123??")]
    assert film(frames) == {4: showing("12345")}


def test_a_passing_thumb_or_misreading_is_no_doubt_and_no_conflict():
    clear = [showing("12345")] * 3
    frames = [showing("72345"), *clear, *[showing("1?.95")] * 5, *clear]
    assert film(frames) == {2: showing("12345")}


def test_a_doubt_that_lasts_is_given_with_its_piece():
    doubtful = Slip(1, 1, slip("1?345").colors, pieces={1: b"png"})
    ((index, reading),) = film([showing(doubtful)] * 30).items()
    assert 5 < index < 10
    assert (reading.slips, reading.slips[0].pieces) == ((doubtful,), {1: b"png"})


def test_a_column_that_flickers_stays_in_doubt():
    flickering = [showing("12345"), showing("1?345")] * 5
    assert list(film([*flickering, *[showing("12345")] * 3]).values()) == [showing("1?345")]


def test_a_doubt_clears_when_the_thumb_has_gone():
    frames = [showing("1?345")] * 10 + [showing("12345")] * 10
    assert list(film(frames).values()) == [showing("1?345"), showing("12345")]


def test_faint_pencil_that_comes_into_focus_is_taken():
    frames = [showing("1.345")] * 2 + [showing("12345")] * 2
    assert film(frames) == {1: showing("1.345"), 3: showing("12345")}


def test_two_slips_for_one_seat_are_in_doubt_where_they_differ():
    assert list(film([showing("12345", "12945")] * 10).values()) == [showing("12?45")]


def test_a_slip_that_was_put_down_is_given_again():
    held = [showing("12345")] * 2
    assert list(film([*held, *[NOTHING] * 12, *held])) == [1, 15]


def test_a_card_is_taken_once_it_is_steady_and_with_those_beside_it():
    frames = [desk(RED), desk(RED, Card("color", 9, "Gold")), *[desk(RED)] * 3, *[desk(RED, SKY)] * 9]
    assert film(frames) == {2: desk(RED), 7: desk(RED, SKY)}


def test_a_hand_over_the_round_card_changes_no_round():
    frames = [desk(RED, rounds=(2,))] * 3 + [desk(RED, SKY)] * 30
    assert [reading.rounds for reading in film(frames).values()] == [(2,), (2,)]


def test_cards_left_lying_do_not_follow_the_round_card():
    frames = [desk(RED, rounds=(1,))] * 5 + [desk(RED, rounds=(2,))] * 5 + [desk(RED, SKY, rounds=(2,))] * 5
    assert list(film(frames).values()) == [desk(RED, rounds=(1,)), desk(SKY, rounds=(2,))]


def test_cards_are_given_again_once_a_second_round_card_is_taken_away():
    frames = [desk(RED, rounds=(1, 2))] * 5 + [desk(RED, rounds=(2,))] * 5
    assert list(film(frames).values())[-1] == desk(RED, rounds=(2,))


def test_votes_do_not_add_up_and_a_box_must_lie_still():
    box, part = desk(*votes(1, 1, 2, 3)), desk(*votes(1, 2))
    assert film([box, box, part] * 10) == {}
    assert list(film([part] * 3 + [box] * 30).values()) == [box]


def test_a_box_left_lying_does_not_follow_the_table_card():
    first, second = (desk(*votes(1, 2), tables=(table,)) for table in (1, 2))
    assert list(film([first] * 10 + [second] * 20).values()) == [first]
    assert list(film([first] * 10 + [NOTHING] * 10 + [second] * 10).values()) == [first, second]
