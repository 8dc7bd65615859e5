"""Change a secret, and the room sees the same: on the projector, and in one window with secret entry."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from tests.dashboard.facilitator import Facilitator
from tests.games import colorful, true_colors
from tests.rooms import names, new_room, played_room
from truehue.game.records import Entry
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue_dashboard.control import commands as c

pytestmark = pytest.mark.slow
KEYS = "roylgsbpinkawvd"
WINNERS = 'class="confetti"><i'
AFTERWARDS = ["↑", "↓", ".", "⎋", "Round 1", "By player", "Table 2"]
EXAMPLES = settings(max_examples=15, phases=[Phase.explicit, Phase.generate])  # shrinking would take minutes


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """All that the room sees of a game after each move: a key, or a button's name if it is on the screen."""

    def play(game, stage, moves, *, two):
        host = Facilitator(tmp_path_factory.mktemp("game"), game, replace(stage, secret=not two))
        seen = []
        for move in moves:
            if two:
                host.open_projector()
            if len(move) == 1:
                host.type(move)
            elif any(move in (button.get("aria-label"), *button.stripped_strings) for button in host.buttons):
                host.click(move)
            seen.append(host.projector if two else host.html)
            if two:  # as if the projector's window closed just now
                seen.append(host.with_handler(two_windows=False).html)
        return seen

    return play


def assert_the_same(screens, others):
    for screen, other in zip(screens, others, strict=True):
        assert str(screen).replace("<", "\n<") == str(other).replace("<", "\n<")


def with_entries(game, entries, prompts=None):
    """`entries` has each round's, in seat order."""
    rounds = {
        number: replace(
            round,
            entries={player.id: entry for player, entry in zip(game.players, own, strict=False)},
            prompt=(prompts or {}).get(number, f"Prompt {number}"),
        )
        for (number, round), own in zip(game.rounds.items(), entries, strict=True)
    }
    return replace(game, all_rounds=rounds)


CARD = None  # a key for a card, which differs between the two games
LOOKS = ["⌫", "↑", "↓", ".", "Redo", "Table 1", "By player", "By round", "Round 2"]


@EXAMPLES
@given(
    st.integers(),
    st.sampled_from([4, 14]),
    st.sampled_from(["room", "tables", "teams"]),
    st.booleans(),
    st.lists(st.sampled_from([CARD] * 5 + LOOKS), max_size=14),
)
@example(0, 4, "room", False, [CARD] * 4)
@example(0, 4, "room", True, [CARD] * 4)
@example(0, 14, "room", False, [CARD] * 14)
@example(0, 4, "room", False, ["By player", CARD, CARD, "By round", "⌫"])
@example(0, 4, "room", True, ["By player", CARD, CARD, "By round", "⌫"])
def test_unrevealed_cards_and_later_subjects(windows, seed, players, grouping, two, plan):
    game, rng = new_room("colorful", players, 3, grouping=grouping, already_played=True), Random(seed)
    revealed, typed = [Entry((0,))] * players, rng.randrange(players) * (seed != 0)

    def seen(later_subject, keys):
        def cards(count):
            return [Entry((rng.randrange(15),)) for _ in range(count)]

        hidden = with_entries(game, [revealed, cards(typed), cards(typed)], {3: later_subject})
        moves = [move or rng.choice(keys) for move in plan]
        return windows(hidden, Stage(Step("entry", 2), frozenset({1})), moves, two=two)

    if "By player" in plan and {"↑", "↓", ".", "Table 1"} & set(plan):
        plan = [move for move in plan if move is not CARD]  # it could go to round 1, where it is no secret
    assert seen("Lava", "r") == seen("The longest night of the year", KEYS[1:])


@st.composite
def twin_tables(draw, size):
    """Two ways for a table's round to go, with the same players getting the most and guessing right."""
    possible = [c for c in product(range(2 * size - 1), repeat=size) if sum(c) == 2 * size]

    def most(counts):
        return [count == max(counts) for count in counts]

    one = draw(st.sampled_from(possible))
    other = draw(st.sampled_from([counts for counts in possible if most(counts) == most(one)]))
    right = draw(st.lists(st.booleans(), min_size=size, max_size=size))

    def entries(counts):
        for count, is_most, is_right in zip(counts, most(counts), right, strict=True):
            got = "most" if is_most else "some" if count else "none"
            guess = got if is_right else draw(st.sampled_from(sorted({"most", "some", "none"} - {got})))
            yield Entry((), guess, count)

    return list(entries(one)), list(entries(other))


@st.composite
def twin_games(draw):
    tables = draw(st.sampled_from([1, 2]))
    game = new_room("true-colors", 4 * tables, 2, grouping="tables" if tables > 1 else "room", kindness=True)
    rounds = [[draw(twin_tables(4)) for _ in range(tables)] for _ in game.rounds]
    return game, [
        [[entry for table in round for entry in table[twin]] for round in rounds] for twin in (0, 1)
    ]


@EXAMPLES
@given(twin_games(), st.booleans(), st.booleans())
def test_who_got_no_votes_from_the_first_prompt_to_the_winners(windows, twins, two, zeros_typed):
    game, entries = twins
    if not zeros_typed:
        entries = [[[replace(e, votes=e.votes or None) for e in round] for round in twin] for twin in entries]
    each_step = ["Table 2", "All tables", "→"]
    moves = [*each_step * 20, "More to talk about", *each_step * 2]
    one, other = (
        windows(with_entries(game, twin), Stage(Step("prompt", 1)), moves, two=two) for twin in entries
    )
    assert any(WINNERS in screen for screen in one)
    assert any("Guessed right" in screen or "Nobody saw" in screen for screen in one)

    def without_the_winners(screens):  # who they are depends on what each right guess was worth
        return [screen for screen in screens if WINNERS not in screen and "its winners" not in screen]

    assert without_the_winners(one) == without_the_winners(other)
    assert not any(re.search(r"\d points?\b(?! if right)", screen) for screen in one)


def test_the_podium_has_only_the_winners(windows):
    def ending(rows):
        return windows(true_colors(rows, kindness=True), Stage(Step("results")), "→→→", two=True)

    one = ending({"Ana": "m5 m5", "Bo": "n0 m1", "Cy": "m3 m2", "Di": "m0 m0"})
    assert WINNERS in one[-1]
    assert one == ending({"Ana": "m5 m5", "Bo": "s1 m1", "Cy": "m2 m2", "Di": "m0 m0"})


@EXAMPLES
@given(twin_games(), st.booleans(), st.booleans(), st.lists(st.sampled_from(AFTERWARDS), max_size=5))
def test_who_got_no_votes_while_they_are_entered_and_undone(windows, twins, two, one_by_one, afterwards):
    game, entries = twins
    has_tables = len(game.tables) > 1

    def moves(round):
        typed = [] if has_tables else [*(entry.guess[0] for entry in round), "→"]
        for heading, table in zip(game.tables, (round[:4], round[4:]), strict=False):
            votes = [key for key, entry in zip("obgy", table, strict=True) for _ in range(entry.votes)]
            if has_tables:
                typed += [heading]
                typed += [key for entry in table for key in (entry.guess[0], str(entry.votes))]
                typed += [heading, *votes] if one_by_one else []
            else:
                typed += votes if one_by_one else [str(entry.votes) for entry in table]
        return (
            typed
            + (["⌫", "⌫", "Redo", "Redo"] if not (has_tables and one_by_one) else [])
            + ["→", "←", *afterwards]
        )

    board = Stage(Step("entry" if has_tables else "guesses", 1))
    one, other = (windows(game, board, moves(twin[0]), two=two) for twin in entries)
    assert_the_same(one, other)


@pytest.mark.parametrize("two", [False, True])
@pytest.mark.parametrize(
    ("settings", "guesses", "afterwards"),
    [
        ({"grouping": "tables"}, "s↓s↓s↓s", ["By player"]),
        ({"grouping": "tables"}, "s↓s↓s↓s", ["Round 1", "↓", "."]),
        ({}, "ssss→", ["Round 1", "s"]),
        ({}, "mmmm→", ["→", "⌫", "⌫", "↑"]),
        ({}, "ssss→", ["⌫", "Round 1", "→"]),
    ],
)
def test_after_votes_one_by_one_nothing_points_at_who_got_none(windows, two, settings, guesses, afterwards):
    game = new_room("true-colors", 4, 2, kindness=True, **settings)
    board = Stage(Step("entry" if settings else "guesses", 1))
    one, *others = (
        windows(game, board, [*guesses, *votes, *afterwards], two=two)
        for votes in ("oooobbgg", "ooooggyy", "oooobbyy")
    )
    assert others == [one, one]


@pytest.mark.parametrize("two", [False, True])
def test_with_kind_a_classs_columns_do_not_tell_who_is_behind(windows, two):
    def scores(behind):
        hands = dict(zip(names(20), ["Red Sky ?"] * 8 + behind, strict=True))
        stage = Stage(Step("reveal", 2), frozenset({1, 2}))
        return windows(colorful(hands), stage, "→", two=two)[0]

    behind = ["Red Gold ?"] * 4 + ["Lime Sky ?"] * 3 + ["Pink Gray ?"] * 5
    assert "data-figure" in scores(behind)
    assert scores(behind) == scores(behind[::-1])


@pytest.mark.parametrize("way", ["stars", "cup"])
@pytest.mark.parametrize(("players", "grouping"), [(5, "room"), (14, "room"), (14, "tables")])
def test_with_kind_no_screen_has_a_players_points_or_a_0_beside_a_name(tmp_path, way, players, grouping):
    game = played_room("true-colors", players, 3, grouping=grouping, way=way, kindness=True)
    host, seen = Facilitator(tmp_path, game, Stage(Step("reveal", 1))), []
    for last_button in ("More to talk about", "Back to the ending"):
        while not seen or "The end" not in seen[-1]:
            seen += [
                host.html,
                host.do(c.OpenTable("Table 1")).html,
                host.do(c.OpenTable(None)).type("→").html,
            ]
        seen.append(host.click(last_button).html.replace("The end", ""))
    anybody = "|".join(names(players))
    assert len(seen) > 20
    assert re.findall(rf"\d points?\b|(?:{anybody}): 0|0 right guesses: (?:{anybody})", " ".join(seen)) == []
