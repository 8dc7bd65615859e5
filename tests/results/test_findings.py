"""The expected values here are worked out separately, in the comments."""

from dataclasses import replace
from fractions import Fraction

from tests.games import colorful, true_colors
from truehue import score
from truehue.results.findings import find
from truehue.results.findings.alike import agreement
from truehue.results.outcomes import Scored

ROOM = colorful(
    {
        "Ana": "Blue Gray Red White",
        "Bo": "Blue Gray Gold Pink",
        "Cy": "Blue Black Red White",
        "Di": "Green Black Lime Sky",
    },
    prompts=["Sea", "Thunder", "Dragon", "Snow"],
)
TABLE = true_colors(
    {"Ana": "m5 m3 s1", "Bo": "s3 s3 s6", "Cy": "n0 m2 n0", "Di": "s0 n0 n1"},
    prompts=["Who naps?", "Who sings?", "Who bakes?"],
)


def found(game, beside=None, **options):
    return {finding.title: finding for finding in find(Scored(game, (beside,) if beside else ()), **options)}


def notes(finding):
    return [(bar.label, bar.note) for bar in finding.picture.bars]


def test_a_tie_names_its_sides_and_its_cost():
    # Ana and Cy have 3 each. A point for Gray puts Ana on 4, and one for Black puts Cy on 4.
    tie = found(ROOM)["2 · Thunder"]
    assert tie.sentence == "Had Gray won “Thunder”, Ana would have won alone."
    assert tie.detail == "Gray: Ana and Bo. Black: Cy and Di."
    assert score(ROOM).ties[["leader", "players", "winners"]].values.tolist() == [
        ["Gray", ("Ana", "Bo"), ("Ana",)],
        ["Black", ("Cy", "Di"), ("Cy",)],
    ]


def test_rounds_that_one_card_would_have_turned():
    # Sea is 3-1, where one card gives only a tie. Dragon and Snow are 2-1-1.
    assert notes(found(ROOM)["Decided by one card"]) == [("Dragon", "Red → Gold"), ("Snow", "White → Pink")]


def test_agreement_beside_chance():
    # Of the 6 pairs, 3 match on Sea, 2 on Thunder, and 1 on each of the others. Chance is 1 in 15.
    finding = found(ROOM)["How often two of us matched"]
    assert finding.sentence == (
        "Two players picked at random match most often on “Sea” (50%), "
        "and least on “Dragon” and “Snow” (17%)."
    )
    assert notes(finding) == [
        ("Sea", "50%"), ("Thunder", "33%"), ("Dragon", "17%"), ("Snow", "17%"), ("By chance alone", "7%"),
    ]  # fmt: skip
    assert ("By chance alone", "10%") in notes(
        found(replace(ROOM, removed=(1, 2, 7, 9, 13)))["How often two of us matched"]
    )


def test_agreement_is_not_the_majoritys_share():
    # Red has 75% of the cards, but only 3 of the 6 pairs match.
    game = colorful({"Ana": "Red", "Bo": "Red", "Cy": "Red", "Di": "Sky"}, prompts=["Lava"])
    finding = found(game)["How often two of us matched"]
    assert finding.sentence == "Two players picked at random match 50% of the time on “Lava”."
    assert "not how many chose the top color" in finding.detail


def test_agreement_with_double_colors_never_pairs_a_player_with_themselves():
    # 3 pairs of players make 12 pairs of cards. Red matches in 2 of them and Blue in 1.
    assert agreement([("Red", "Red"), ("Red", "Blue"), ("Blue", "Sky")]) == Fraction(3, 12)


def test_the_pairs_who_matched_most():
    finding = found(ROOM)["Who thinks alike"]
    assert finding.sentence == "Ana and Cy think most alike: they matched in 3 of 4 rounds."
    assert notes(finding) == [
        ("Ana and Cy", "3 of 4"), ("Ana and Bo", "2 of 4"), ("Bo and Cy", "1 of 4"), ("Cy and Di", "1 of 4"),
    ]  # fmt: skip


def test_the_rooms_palette():
    assert found(ROOM)["The room’s palette"].sentence == "Blue is the room’s color: 3 of all 16 cards."


def test_who_went_their_own_way_is_named_only_without_kindness():
    # Each has 12 pairings. Di matches in 1 of them, and the others in 5, 3 and 5: 13 of 36.
    assert notes(found(ROOM)["An eye of their own"]) == [("Di", "8%"), ("Everybody else", "36%")]
    assert "An eye of their own" not in found(ROOM, kindness=True)


def test_the_one_card_that_cost_winning_together():
    game = colorful({"Ana": "Red Sky", "Bo": "Red Sky", "Cy": "Red Gold"}, prompts=["Lava", "Ice"])
    title = "One card from winning together"
    assert found(game)[title].sentence == "Had Cy played Sky for “Ice”, everybody would have won together."
    assert "Cy" not in found(game, kindness=True)[title].sentence


def test_what_has_nothing_to_say_is_left_out():
    assert list(found(colorful({"Ana": "Red Sky", "Bo": "Red Sky"}))) == [
        "How often two of us matched",
        "The room’s palette",
    ]
    assert found(colorful({"Ana": "Red", "Bo": "-"})) == {}


def test_two_groups_side_by_side():
    other = colorful({"Ed": "Blue Gold Lime", "Flo": "Blue Gold Lime"}, prompts=["SEA", "Dragon", "Frog"])
    findings = found(replace(ROOM, title="7B"), replace(other, title="7C"))
    assert findings["Side by side"].sentence == "7B and 7C favor different colors for 1 of 2 subjects."
    assert findings["Dragon"].sentence == "“Dragon”: 7B says Red; 7C says Gold."


def test_the_standings_under_the_other_tie_setting():
    # Shared: Ana 3+3+1, Cy 3+0+3, Di 0+3+0, Bo 1+0+0. With "nobody", Ana loses 3 and Bo gains 1.
    finding = found(TABLE)["Under the other tie setting"]
    assert finding.sentence == "Had a tie counted as “some”, Cy would have won alone."
    assert notes(finding) == [
        ("Cy", "6 points"),
        ("Ana", "4 points (-3)"),
        ("Di", "3 points"),
        ("Bo", "2 points (+1)"),
    ]


def test_guesses_against_what_they_got():
    # Ana is right three times. Bo is modest twice. Cy is hopeful once. Di is once each.
    finding = found(TABLE)["How well we know ourselves"]
    assert finding.sentence == "We got 7 of 12 guesses right, with 3 too modest and 2 too hopeful."
    assert [[part.name for part in bar.parts] for bar in finding.picture.bars] == [
        ["3 right"], ["1 right", "2 modest"], ["2 right", "1 hopeful"],
        ["1 right", "1 modest", "1 hopeful"],
    ]  # fmt: skip
    assert found(TABLE)["Who read the room"].sentence == "Ana read the room best, with 3 right guesses."


def test_the_questions_that_each_player_won():
    finding = found(TABLE)["Today’s titles"]
    assert finding.sentence == "Ana and Bo take home 2 titles each."
    assert notes(finding) == [
        ("Who naps?", "Ana"), ("Who sings?", "Ana, shared"),
        ("Who sings?", "Bo, shared"), ("Who bakes?", "Bo"),
    ]  # fmt: skip
