"""Change a secret, and the room sees the same: on the projector, and in one window with secret entry."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.dashboard.facilitator import Facilitator
from tests.rooms import new_room
from truehue.game.model import Entry
from truehue.game.stage import Stage
from truehue.game.steps import Step

pytestmark = pytest.mark.slow
KEYS = "roylgsbpinkawvd"
EXAMPLES = settings(max_examples=25)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """All that the room sees of a game, after each of these keys and clicks."""

    def play(game, stage, moves, *, two):
        host = Facilitator(tmp_path_factory.mktemp("game"), game, replace(stage, secret=True))
        seen = []
        for move in moves:
            if two:
                host.open_projector()
            if len(move) == 1:
                host.type(move)
            elif any(move in (button.get("aria-label"), *button.stripped_strings) for button in host.buttons):
                host.click(move)
            seen.append(host.projector if two else host.html)
            if two:
                seen.append(host.close_projector().html)
        return seen

    return play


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


@EXAMPLES
@given(st.data(), st.sampled_from([4, 14]), st.sampled_from(["room", "tables", "teams"]), st.booleans())
def test_unrevealed_cards_and_later_subjects(windows, data, players, grouping, two):
    game = new_room("colorful", players, 3, grouping=grouping, already_played=True)
    cards = st.lists(st.builds(Entry, st.tuples(st.integers(0, 14))), min_size=players, max_size=players)
    revealed, typed = data.draw(cards), data.draw(st.integers(0, players))
    looks = ["⌫", "↑", "↓", ".", "←", "Round 2", "By player", "Redo", "Table 1"]
    plan = data.draw(st.lists(st.sampled_from([None, None, *looks]), max_size=14))

    def seen():
        later = {3: data.draw(st.sampled_from(["Lava", "The longest night of the year"]))}
        hidden = with_entries(game, [revealed, data.draw(cards)[:typed], data.draw(cards)], later)
        moves = [move or data.draw(st.sampled_from(KEYS)) for move in plan]
        return windows(hidden, Stage(Step("entry", 2), frozenset({1})), moves, two=two)

    assume("←" not in plan or None not in plan[plan.index("←") :])  # a card typed in round 1 is no secret
    assume("By player" not in plan or None not in plan)
    assert seen() == seen()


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
    moves = [*each_step * 14, "More", *each_step * 2]
    one, other = (
        windows(with_entries(game, twin), Stage(Step("prompt", 1)), moves, two=two) for twin in entries
    )
    compared = [(a, b) for a, b in zip(one, other, strict=True) if 'class="wall ending' not in a]
    assert any("Guessed right" in a or "Nobody saw" in a for a, _ in compared)
    assert [a for a, _ in compared] == [b for _, b in compared]


@EXAMPLES
@given(twin_games(), st.booleans(), st.booleans())
def test_who_got_no_votes_while_they_are_entered_and_undone(windows, twins, two, one_by_one):
    game, entries = twins
    has_tables = len(game.tables) > 1

    def moves(round):
        typed = [] if has_tables else [*(entry.guess[0] for entry in round), "→"]
        for table in (round[:4], round[4:])[: len(game.tables)]:
            votes = [key for key, entry in zip("obgy", table, strict=True) for _ in range(entry.votes)]
            if has_tables:
                typed += [key for entry in table for key in (entry.guess[0], str(entry.votes))]
                typed += [",", *votes, "."] if one_by_one else []
            else:
                typed += votes if one_by_one else [str(entry.votes) for entry in table]
        return typed + (["⌫", "⌫", "Redo", "Redo"] if not (has_tables and one_by_one) else []) + ["→"]

    board = Stage(Step("entry" if has_tables else "guesses", 1))
    one, other = (windows(game, board, moves(twin[0]), two=two) for twin in entries)
    assert one == other
