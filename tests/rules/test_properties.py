"""What holds of any game, checked against a second, naive scorer."""

from dataclasses import replace
from random import Random

from hypothesis import given

from tests.strategies import games
from truehue.exports.anonymous import anonymous
from truehue.game.events import events_of, replay
from truehue.results.outcomes import Scored


def naive_points(game, round, table, player):
    entry, entries = round.entry(player), [round.entry(each) for each in table if not round.entry(each).away]
    if entry.away:
        return 0
    if game.kind == "colorful":
        cards = [card for each in entries for card in each.colors]
        if len(entries) > 1 and all(sorted(each.colors) == sorted(entry.colors) for each in entries):
            return 1
        others = [[cards.count(other) for other in cards if other != own] for own in entry.colors]
        return int(
            any(cards.count(own) > max([1, *rest]) for own, rest in zip(entry.colors, others, strict=True))
        )
    counts = [each.votes for each in entries]
    top = entry.votes == max(counts) and (game.settings.ties == "shared" or counts.count(entry.votes) == 1)
    got = "none" if entry.votes == 0 else "most" if top else "some"
    return {"most": 3, "some": 1, "none": 3}[got] if entry.guess == got and len(entries) >= 3 else 0


@given(games().filter(lambda game: game.settings.grouping != "teams"))
def test_totals_and_ranks_are_those_of_the_naive_scorer(game):
    for table in Scored(game).tables:
        totals = {
            p.name: sum(naive_points(game, r, table.players, p) for r in game.rounds.values())
            for p in table.players
        }
        expected = {
            name: (own, 1 + sum(other > own for other in totals.values())) for name, own in totals.items()
        }
        assert {row.name: (row.points, row.rank) for row in table.ranking} == expected


@given(games())
def test_names_and_seat_order_change_no_score(game):
    def shape(game):
        return [
            (sorted((row.points, row.rank) for row in t.ranking), t.cooperative) for t in Scored(game).tables
        ]

    assert shape(anonymous(game, Random(0))) == shape(game)


@given(games())
def test_a_games_events_add_up_to_it(game):
    game = replace(game, title="7B")
    assert replay(events_of(game)) == game
