"""Seeded games for rooms of any size."""

from dataclasses import replace
from itertools import product
from random import Random

from truehue.game.records import Entry, Settings
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest, split, usual_groups
from truehue.game.setup import seated_game, with_rounds
from truehue.prompts import built_in

FIRST_NAMES = """
    Ana Bo Chloé Dev Eli Farah Gus Hana Idris Jo Kofi Lena Mateo Nia Omar Priya Quinn Rosa Sam Søren
    Tariq Uma Vik Wen Ximena Yara Zoë Maximilian Isabella Mohammed
""".split()
HARD_NAMES = ["Wolfeschlegelsteinhausenbergerdorff-Maxi", "王小明", "عبد الرحمن", "<b>*Bo*</b>"]
SUBJECTS = ["The ocean", "Monday", "A dragon", "Jazz", "The first day of winter", "A birthday", "Thunder"]
LONG_QUESTION = (
    "Who would be the first to suggest that the whole group should build a raft out of cafeteria trays, "
    "sail it across the lake before breakfast, and then write a musical about the entire expedition later?"
)


def names(count):
    more = (f"{name}{ending}" for ending, name in product(["a", "o", *range(2, 40)], FIRST_NAMES[:27]))
    return [*FIRST_NAMES, *more][:count]


def new_room(kind, players, rounds, **settings):
    """A game that is set up and not yet played. `players` is a number, or the names."""
    rng, settings = Random(1), Settings(**settings)
    guests = [Guest(name) for name in (names(players) if isinstance(players, int) else players)]
    if settings.grouping != "room":
        guests = split(guests, usual_groups(len(guests), settings.grouping), settings.grouping, rng)
    return with_rounds(
        seated_game(kind, guests, settings, RULES[kind].palette), rounds, built_in()[0], (), rng
    )


def played_room(kind, players, rounds, *, prompt=None, **settings):
    """The same, played out. The first round of Colorful has as many colors as the room can show."""
    game, rng = new_room(kind, players, rounds, **settings), Random(2)
    played = {}
    for number, round in game.rounds.items():
        if kind == "colorful":
            entries, text = _cards(game, number, rng), SUBJECTS[(number - 1) % len(SUBJECTS)]
        else:
            entries, text = _votes(game, rng), round.cards[0][0] if round.cards else None
            entries = _as_stars(game, entries) if game.rules.has_stars else entries
        played[number] = replace(round, prompt=prompt or text, entries=entries)
    return replace(game, all_rounds=played)


def _cards(game, number, rng):
    liked = rng.sample(range(15), 15)
    entries = {}
    for index, player in enumerate(game.players):
        first = liked[index if number == 1 and 2 < index < 15 else min(14, int(rng.expovariate(0.6)))]
        entries[player.id] = Entry((first, (first + 1 + rng.randrange(2)) % 15)[: game.cards_due])
    return entries


def _votes(game, rng):
    entries = {}
    for table in game.tables.values():
        box = [rng.choice([other for other in table if other != voter]).id for voter in table * 2]
        entries |= {
            p.id: Entry((), rng.choice(["most", "some", "some", "none"]), box.count(p.id)) for p in table
        }
    return entries


def _as_stars(game, counted):
    entries = {}
    for table in game.tables.values():
        most = max(counted[player.id].votes for player in table)
        for player in table:
            guess, votes = counted[player.id].guess, counted[player.id].votes
            got = "most" if votes == most else "some" if votes else "none"
            entries[player.id] = Entry(star=got == "most", right=guess == got)
    return entries
