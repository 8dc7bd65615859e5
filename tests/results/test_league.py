"""The league of files and of a group equals a separate calculation, over random seasons."""

import shutil
import warnings
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

import truehue
from tests.games import colorful
from tests.results import league_by_hand as by_hand
from truehue.exports.league import season_of
from truehue.game import setup
from truehue.game.records import AWAY, Entry, Round, Settings
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.game.ways import WAYS
from truehue.results.league_views import how_points_are_got
from truehue.storage import groups, seasons
from truehue.storage.folder import Folder

EVERY_WAY = [(kind, way) for kind in WAYS for way in WAYS[kind]]


def random_entry(game, rng):
    if game.kind == "colorful":
        return Entry(tuple(rng.choices(range(3), [4, 2, 1], k=rng.choice([game.cards_due] * 5 + [1]))))
    if game.settings.way == "stars":
        return Entry(star=rng.random() < 0.4, right=rng.random() < 0.5)
    return Entry(guess=rng.choice(["most", "some", "none", None]), votes=rng.randrange(4))


def random_round(game, number, prompt, rng):
    if not game.players:
        return Round(number, prompt, hands={color: rng.randint(1, 5) for color in range(2)})
    present = (player for player in game.players if player.is_in_game(number))
    return Round(
        number, prompt, {p.id: AWAY if rng.random() < 0.2 else random_entry(game, rng) for p in present}
    )


def random_game(group, title, rng):
    """A game with absentees, latecomers and leavers, and the rounds of it that are wholly entered."""
    kind, way = rng.choice(EVERY_WAY)
    grouping = rng.choice(["room", "tables", "teams"][: 1 if way == "hands" else 2 + (kind == "colorful")])
    double = kind == "colorful" and way != "hands" and rng.random() < 0.3
    settings = Settings(grouping, double, rng.choice(["shared", "nobody"]), way=way)
    tables = rng.sample(
        [rng.choice([name, name.upper()]) for name in ("Owls", "Foxes", "Bees")], rng.randint(2, 3)
    )
    here = rng.sample(group.guests, rng.randint(9, len(group.guests)))
    guests = [replace(guest, group=tables[at % len(tables)], place=None) for at, guest in enumerate(here)]
    game = setup.seated_game(kind, guests, settings, RULES[kind].palette)
    players = tuple(
        replace(each, first_round=rng.choice([1] * 6 + [2]), last_round=rng.choice([None] * 6 + [2]))
        for each in game.players
    )
    game = replace(game, players=players, title=title, group_id=group.id)
    whole = [random_round(game, number, f"{title} {number}", rng) for number in range(1, rng.randint(2, 5))]
    ending = rng.choice(["finished", "unfinished", "at the bell"])
    last = random_round(game, len(whole) + 1, None, rng)
    rest = {"unfinished": [Round(last.number)], "at the bell": [replace(last, skipped=True)]}.get(ending, [])
    if ending == "unfinished" and players:
        rest = [replace(last, entries=dict(list(last.entries.items())[:1]))]
    return replace(game, all_rounds={round.number: round for round in (*whole, *rest)}), whole


def random_season(rng):
    """A group as it is in the end, and its games. Between them, members are renamed, leave and join."""
    group, games = groups.new_group("7B", [Guest(f"Pupil {n}") for n in range(11)]), []
    for number in range(rng.randint(1, 4)):
        games.append(random_game(group, f"Game {number}", rng))
        seat = rng.choice(group.members).seat
        if rng.random() < 0.5:
            group = groups.corrected(group, seat, rng.choice(["name", "goes_by"]), f"Renamed {number}")
        else:
            group = groups.with_members(groups.without(group, [seat]), [Guest(f"Newcomer {number}")])
    return group, games


def standings(season):
    assert all(
        [each.rank for each in entrants] == sorted(each.rank for each in entrants)
        for entrants in (season.players, season.tables)
    )
    return (
        {each.name: (each.points, each.played, each.rank) for each in season.players},
        {each.name.casefold(): (each.points, each.rank) for each in season.tables},
    )


def test_the_league_of_files_equals_the_calculation_by_hand():
    for seed in range(60):
        games = random_season(Random(seed))[1]
        given = [replace(game, id=game.title) for game, _rounds in games]
        expected = Counter()
        for game, rounds in games:
            players, tables = by_hand.one_game(game, rounds)
            expected.update(("player", p.name.casefold(), game.title, own[0]) for p, own in players.items())
            expected.update(("table", name.casefold(), game.title, own[0]) for name, own in tables.items())
        with pytest.warns(UserWarning, match="counts once"):
            rows = truehue.league([*given, replace(given[0], title="A copy")]).values.tolist()
        assert Counter((kind, name.casefold(), *rest) for kind, name, *rest in rows) == expected, seed
        assert standings(season_of(given)[0]) == by_hand.season(games, lambda player: player.name), seed


def test_a_groups_season_equals_the_calculation_by_hand(tmp_path):
    for seed in range(30):
        rng, folder, counted = Random(seed), Folder(tmp_path / str(seed)), []
        group, games = random_season(rng)
        for game, whole in games:
            revealed = whole[: rng.choice([9, 9, 9, 1, 0])]
            stage = Stage(Step("welcome"), frozenset(round.number for round in revealed))
            game_id = folder.add(game, stage)
            counted.append((game, revealed))
            if (copying := rng.random()) < 0.2:
                folder.add(*folder.open(game_id).read())
            elif copying < 0.4:
                shutil.copy(folder.file(game_id), folder.file(f"{game_id} (conflicted copy)"))
        players, tables = by_hand.season(counted, lambda player: player.member)
        members = {guest.member for guest in group.guests}
        staying = {member: own for member, own in players.items() if member in members}
        players = {
            member: (points, played, 1 + sum(other[0] > points for other in staying.values()))
            for member, (points, played, _rank) in staying.items()
        }
        found = standings(seasons.of_group(group, folder.games()))
        assert (sorted(found[0].values()), found[1]) == (sorted(players.values()), tables), seed
        for guest in group.guests:
            assert found[0].get(guest.name) == players.get(guest.member), seed


def test_tables_that_are_level_on_points_rank_by_their_mean_share():
    tables = {"Owls": "Ana Bo", "Foxes": "Cy Di"}
    monday = colorful({"Ana": "Red Sky", "Bo": "Red Sky", "Cy": "Red Sky", "Di": "Sky Red"}, groups=tables)
    friday = colorful({"Ana": "Red Sky", "Bo": "Red Gold", "Cy": "Red Sky", "Di": "Red Sky"}, groups=tables)
    season = season_of([monday, friday])[0]
    assert [table.share for table in season.games[1].tables] == [1, Fraction(1, 2)]
    assert [(each.name, each.points, each.rank) for each in season.tables] == [
        ("Owls", 1, 1),
        ("Foxes", 1, 2),
    ]
    assert "mean share" in how_points_are_got(season)


def test_a_cooperative_win_counts_and_names_match_in_any_case():
    games = {
        "Mon": colorful({"Ana": "Red Sky", "Bo": "Red Sky"}),
        "Fri": colorful({"ANA": "Red", "Cy": "Sky"}),
    }
    with warnings.catch_warnings(action="error"):
        rows = truehue.league(games).values.tolist()
    assert rows == [
        ["player", "ANA", "Mon", 2],
        ["player", "ANA", "Fri", 0],
        ["player", "Bo", "Mon", 2],
        ["player", "Cy", "Fri", 0],
    ]
