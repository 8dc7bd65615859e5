"""Each award is read as a player would read it, and checked against the cards and votes themselves."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dashboard.stage.test_secrets import twin_games, with_entries
from tests.games import colorful, true_colors
from tests.rooms import LONG_QUESTION, names, played_room
from tests.strategies import games
from truehue.results.awards import awards
from truehue.results.outcomes import Scored
from truehue.text import isolated, quoted, shortened

ROOMS = [
    *(("colorful", size, 5, {}) for size in (2, 4, 6, 28, 60)),
    ("colorful", 28, 1, {}),
    ("colorful", 28, 5, {"grouping": "teams", "double": True}),
    ("colorful", 60, 5, {"grouping": "tables"}),
    *(("true-colors", size, 10, {}) for size in (3, 4, 6)),
    ("true-colors", 28, 5, {}),
    ("true-colors", 28, 1, {"grouping": "tables"}),
    ("true-colors", 60, 5, {"grouping": "tables", "ties": "nobody"}),
]


def by_name(game):
    given = awards(Scored(game))
    return {
        player.name: (given[player.id].title, given[player.id].sentence)
        for player in game.players
        if player.id in given
    }


def longest(hits):
    return max(map(len, "".join("x" if hit else " " for hit in hits).split()), default=0)


def true_of_cards(game, me):
    """Every title, sentence and color that the rules of Colorful allow this player."""
    table, rounds, tops = game.table_of(me), [], []
    for round in game.rounds.values():
        cards = {p: [game.palette[card] for card in round.entry(p).colors] for p in table}
        cards = {player: own for player, own in cards.items() if own}
        subject = round.prompt or game.category(round)
        subject = quoted(shortened(subject, 40)) if subject else f"round {round.number}"
        for color in cards.get(me, ()):
            yield "Color spotter", f"Saw {subject} as {isolated(color.name)}", color
        if len(cards) >= 2:
            rounds.append((subject, cards))

    for index, (subject, cards) in enumerate(rounds):
        counts = Counter(color for own in cards.values() for color in own)
        unanimous = len({frozenset(Counter(own).items()) for own in cards.values()}) == 1
        tops.append([])
        for color in cards.get(me, ()):
            name, count = isolated(color.name), counts[color]
            rival = max((counts[other] for other in counts if other != color), default=0)
            alike = [other for other in cards if other != me and color in cards[other]]
            for other in alike:
                yield "Great minds", f"Saw {subject} as {name}, just like {isolated(other.name)}", color
            if not alike:
                where = " at the table" if len(game.tables) > 1 else ""
                yield "Original eye", f"The only one{where} to see {subject} as {name}", color
            if count == rival >= 2 and not unanimous:
                yield "Standing firm", f"Stood by {name} in the tie over {subject}", color
            if count == rival + 1 >= 2:
                yield "Deciding card", f"Put {name} one card ahead for {subject}", color
            if unanimous or count > max(rival, 1):
                tops[-1].append(color)
                if index == 0:
                    yield "Quick start", f"Began with the top color: {name} for {subject}", color
                if index == len(rounds) - 1:
                    yield "Strong finish", f"Ended on the top color: {name} for {subject}", color

    played = sum(me in cards for _subject, cards in rounds)
    for color in (color for top in tops for color in top):
        yield "Hot streak", f"Picked the top color {longest(tops)} times in a row", color
        if sum(map(bool, tops)) == played:
            yield "Mind reader", f"Picked the top color {played} times out of {played}", color
    for other in set(table) - {me}:
        both = [set(cards[me]) & set(cards[other]) for _subject, cards in rounds if {me, other} <= set(cards)]
        sentence = f"Chose like {isolated(other.name)} in {sum(map(bool, both))} of {len(both)} rounds"
        for color in set().union(*both):
            yield "Great minds", sentence, color


def true_of_votes(game, me):
    """The same for True Colors. Whoever got the most must have a question, an unshared one first."""
    rights, won, played = {}, [], 0
    for round in game.rounds.values():
        votes = {p: round.entry(p).votes for p in game.table_of(me) if not round.entry(p).away}
        if len(votes) < 3:
            continue
        rights[round.number] = False
        if me in votes:
            played += 1
            is_top = votes[me] == max(votes.values()) > 0
            shared = list(votes.values()).count(votes[me]) > 1
            got_most = is_top and not (shared and game.settings.ties == "nobody")
            got = "most" if got_most else "some" if votes[me] else "none"
            rights[round.number] = round.entry(me).guess == got
            if is_top:
                question = quoted(round.prompt) if round.prompt else f"question {round.number}"
                won.append((question, shared, rights[round.number]))

    if played:
        yield "Talent scout", f"Spotted the others’ talents with {2 * played} secret votes"
    for question, shared, right in won:
        if not shared:
            yield "Called it" if right else "Surprise star", f"Got the most votes for {question}"
            if len(won) > 1:
                yield "Center stage", f"Got the most votes for {question}"
        elif all(shared for _question, shared, _right in won):
            yield "Shared spotlight", f"Shared the most votes for {question}"
    if won or not played:
        return
    if 2 * sum(rights.values()) >= played:
        yield "Room reader", f"Guessed right {sum(rights.values())} times out of {played}"
    yield "Hot streak", f"Guessed right {longest(rights.values())} times in a row"
    for number in filter(rights.get, rights):
        yield "Spot on", f"Guessed just right on question {number}"
        if number == max(rights):
            yield "Strong finish", "Guessed right on their very last question"


def check(game):
    given = awards(Scored(game))
    true_of = true_of_cards if game.kind == "colorful" else true_of_votes
    played = [player for player in game.players if any(true_of(game, player))]
    assert list(given) == [player.id for player in played]
    for player in played:
        award = given[player.id]
        if game.kind == "colorful":
            assert (award.title, award.sentence, award.color) in set(true_of_cards(game, player))
        else:
            assert (award.title, award.sentence) in set(true_of_votes(game, player))
            assert award.color == game.color_of(player)
        assert not re.search(r"\b(0|1) (times|of \d+ rounds)", award.sentence)
        assert 2 <= len(award.title.split()) <= 3
        assert len(award.meaning) <= 45
    meanings = {(award.title, award.meaning) for award in given.values()}
    assert len(meanings) == len(dict(meanings)) <= 9


@given(games())
def test_everybody_has_a_true_award_in_any_game(game):
    check(game)


@pytest.mark.parametrize(("kind", "players", "rounds", "settings"), ROOMS)
def test_everybody_has_a_true_award_in_a_room(kind, players, rounds, settings):
    check(played_room(kind, players, rounds, **settings))


@pytest.mark.parametrize(("kind", "grouping"), [("colorful", "room"), ("true-colors", "tables")])
def test_nobody_of_a_thousand_is_left_out(kind, grouping):
    game = played_room(kind, 1000, 5, grouping=grouping)
    assert set(awards(Scored(game))) == set(game.by_id)


@pytest.mark.parametrize("players", [28, 60])
@pytest.mark.parametrize(
    ("kind", "grouping"), [("colorful", "room"), ("colorful", "tables"), ("true-colors", "tables")]
)
def test_no_title_has_over_a_third_of_a_class(kind, grouping, players):
    given = by_name(played_room(kind, players, 5, grouping=grouping))
    assert max(Counter(title for title, _sentence in given.values()).values()) <= players / 3


def test_a_table_of_four_has_four_titles():
    # Sea is 3-1, Thunder is a tie, and Red and White each win 2-1-1.
    hands = {
        "Ana": "Blue Gray Red White",
        "Bo": "Blue Gray Gold Pink",
        "Cy": "Blue Black Red White",
        "Di": "Green Black Lime Sky",
    }
    game = colorful(hands, prompts=["Sea", "Thunder", "Dragon", "Snow"])
    check(game)
    assert by_name(game)["Ana"] == ("Great minds", "Chose like Cy in 3 of 4 rounds")
    assert len(dict(by_name(game).values())) == 4


def test_the_top_color_every_time_always_wins_for_a_latecomer_too():
    game = colorful({"Ana": "Red Sky Gold Lime", "Bo": "Red Sky Gold Lime", "Cy": "- Sky Gold Lime"})
    assert by_name(game) == {
        "Ana": ("Mind reader", "Picked the top color 4 times out of 4"),
        "Bo": ("Mind reader", "Picked the top color 4 times out of 4"),
        "Cy": ("Mind reader", "Picked the top color 3 times out of 3"),
    }


def test_the_card_that_cost_winning_together_is_not_pointed_out():
    game = colorful({"Ana": "Red", "Bo": "Red", "Cy": "Gold"}, prompts=["Lava"])
    assert by_name(game)["Cy"] == ("Color spotter", "Saw “Lava” as Gold")


def test_a_color_of_ones_own_is_about_ones_own_table():
    hands = {"Ana": "Lime", "Bo": "Red", "Cy": "Sky", "Di": "Lime", "Ed": "Lime"}
    given = by_name(colorful(hands, prompts=["Monday"], groups={"1": "Ana Bo Cy", "2": "Di Ed"}))
    assert given["Ana"] == ("Original eye", "The only one at the table to see “Monday” as Lime")


def test_whoever_sat_every_round_out_has_no_award():
    assert set(by_name(colorful({"Ana": "Red", "Bo": "Red", "Cy": "-"}))) == {"Ana", "Bo"}
    assert "Di" not in by_name(true_colors({"Ana": "m4", "Bo": "s1", "Cy": "s1", "Di": "-"}))


@pytest.mark.parametrize("others", [("Sky", "Sky"), ("Sky", "Gold")])
@pytest.mark.parametrize("rounds", [1, 5])
def test_when_26_of_28_share_the_win_the_other_two_do_not_stand_alone(rounds, others):
    hands = [" ".join([color] * rounds) for color in ["Red"] * 26 + list(others)]
    given = by_name(colorful(dict(zip(names(28), hands, strict=True)), cards_return=True))
    winners_titles = {title for name, (title, _sentence) in given.items() if name in names(26)}
    assert {given[name][0] for name in names(28)[26:]} <= winners_titles


def test_five_who_have_not_won_do_not_share_a_title_of_their_own_either():
    given = by_name(
        colorful(dict(zip(names(28), ["Red"] * 23 + "Sky Gold Lime Pink Gray".split(), strict=True)))
    )
    assert {given[name][0] for name in names(28)[23:]} <= {given[name][0] for name in names(23)}


def test_the_award_that_fits_anybody_is_never_for_one_alone_in_a_class():
    given = by_name(colorful(dict(zip(names(28), ["Red"] * 27 + ["Sky"], strict=True))))
    assert Counter(title for title, _sentence in given.values())["Color spotter"] == 5


def test_a_question_is_quoted_whole_and_an_unshared_one_comes_first():
    rows = {"Ana": "m3 m5", "Bo": "s3 s1", "Cy": "s2 s2", "Di": "s0 s0"}
    given = by_name(true_colors(rows, prompts=["Who naps?", LONG_QUESTION]))
    assert given["Ana"][1] == f"Got the most votes for “{LONG_QUESTION}”"
    assert given["Bo"] == ("Shared spotlight", "Shared the most votes for “Who naps?”")
    assert given["Cy"] == ("Room reader", "Guessed right 2 times out of 2")
    assert given["Di"] == ("Talent scout", "Spotted the others’ talents with 4 secret votes")


@given(twin_games(), st.booleans())
def test_awards_tell_nothing_of_the_votes_but_who_got_the_most_and_who_was_right(twins, kindness):
    game, entries = twins
    game = replace(game, settings=replace(game.settings, kindness=kindness))
    one, other = (awards(Scored(with_entries(game, twin))) for twin in entries)
    assert one == other


def test_no_guess_looks_like_a_wrong_one():
    assert by_name(true_colors({"Ana": "4", "Bo": "2", "Cy": "0"})) == by_name(
        true_colors({"Ana": "s4", "Bo": "n2", "Cy": "m0"})
    )
