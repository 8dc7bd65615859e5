"""Every what-if is checked by making the change, and scoring that game."""

from dataclasses import replace
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import colorful, true_colors
from truehue.game.events import Entered, PlayersSet, replay
from truehue.game.records import Entry, Player
from truehue.results.findings import find
from truehue.results.findings.close_calls import runner_up
from truehue.results.findings.ties import winners_had
from truehue.results.outcomes import Scored


def rooms(make, plays, rounds=3, **options):
    rows = st.lists(
        st.lists(st.sampled_from(plays), min_size=rounds, max_size=rounds), min_size=3, max_size=6
    )
    return rows.map(lambda rows: make({f"P{n}": " ".join(row) for n, row in enumerate(rows)}, **options))


SINGLE = rooms(colorful, ["Red", "Red", "Blue", "Blue", "Gold", "-"])
DOUBLE = rooms(colorful, ["Red+Blue", "Red+Gold", "Blue+Gold", "Sky+Red", "-"], double=True)
VOTES = st.sampled_from(["shared", "nobody"]).flatmap(
    lambda ties: rooms(true_colors, ["m3", "s3", "m2", "s2", "s1", "n0", "n2", "-"], ties=ties)
)


def one_card_changed(game, round):
    for player in game.players:
        cards = round.entry(player).colors
        for index, color in product(range(len(cards)), (0, 5, 6, 14)):
            if color not in cards:
                entry = Entry((*cards[:index], color, *cards[index + 1 :]))
                yield replay([Entered(round.number, {player.id: entry})], game)


@given(SINGLE | DOUBLE | VOTES)
def test_the_winners_had_one_side_won_the_tie(game):
    results = Scored(game)
    for table, outcome in results.outcomes():
        for leader in outcome.tally.leaders if outcome.tally.verdict == "tie" else ():
            if game.kind == "colorful":  # an onlooker's card breaks the tie, and they stay unranked
                onlooker = Player(99, "Onlooker", 99, place=99, last_round=0)
                card = Entry(([color.name for color in game.palette].index(leader),))
                events = [PlayersSet((onlooker,)), Entered(outcome.round.number, {99: card})]
            else:
                (player,) = (player for player in game.players if player.name == leader)
                entry = outcome.round.entry(player)
                events = [Entered(outcome.round.number, {player.id: replace(entry, votes=entry.votes + 1)})]
            totals = {row.name: row.points for row in Scored(replay(events, game)).tables[0].ranking}
            totals.pop("Onlooker", None)
            best = {name for name, points in totals.items() if points == max(totals.values())}
            assert set(winners_had(results, table, outcome, leader)) == best


@given(SINGLE | DOUBLE)
@settings(max_examples=60)
def test_a_round_is_a_close_call_exactly_when_one_card_gives_it_to_another_color(game):
    for table, outcome in Scored(game).outcomes():
        number, tally = outcome.round.number, outcome.tally
        changed = (Scored(other).room[number] for other in one_card_changed(game, outcome.round))
        turned = {each.leaders[0] for each in changed if each.verdict == "majority"} - set(tally.leaders)
        other = runner_up(game, table, outcome)
        assert other in turned if turned and tally.verdict == "majority" else other is None


@given(VOTES)
def test_one_vote_moved_to_the_runner_up_turns_the_question(game):
    for table, outcome in Scored(game).outcomes():
        if other := runner_up(game, table, outcome):
            moved = {outcome.tally.leaders[0]: -1, other: 1}
            entries = {
                p.id: Entry(votes=outcome.round.entry(p).votes + moved[p.name])
                for p in game.players
                if p.name in moved
            }
            changed = Scored(replay([Entered(outcome.round.number, entries)], game))
            assert changed.tables[0].outcomes[outcome.round.number].tally.leaders == (other,)


@given(
    rooms(colorful, ["Red"] * 6 + ["Blue", "-"], 2)
    | rooms(colorful, ["Red+Blue"] * 6 + ["Red+Sky", "Sky+Gold"], 2, double=True)
)
def test_one_card_cost_winning_together_exactly_when_changing_one_wins_it(game):
    results = Scored(game)
    changed = (other for round in game.rounds.values() for other in one_card_changed(game, round))
    within_reach = not results.tables[0].cooperative and any(
        Scored(other).tables[0].cooperative for other in changed
    )
    said = any(finding.title == "One card from winning together" for finding in find(results))
    assert said == (within_reach and all(tally.counts for tally in results.room.values()))
