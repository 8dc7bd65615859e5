"""Builds a new game from the choices made at set-up."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import get_args

from truehue import limits
from truehue.errors import InputError
from truehue.game import prompt_deck
from truehue.game.model import Game
from truehue.game.records import Grouping, Kind, Player, Round, Settings, WayName
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest, animal_names, check_seating, seat, split
from truehue.game.ways import WAYS
from truehue.game.ways.way import Supplies
from truehue.prompts import Pack
from truehue.rules.palette import Palette, beyond_the_plain_ten
from truehue.rules.true_colors import FULL_TABLE
from truehue.words import _, language, ngettext, number

_MOST_AT_ONE_CUP = 8
_MOST_ON_SCRAPS = 35
_NOBODY = 0  # whose turn it is, in a game without players


def supplies_for(kind: Kind) -> list[Supplies]:
    """What a room may have to play this game with."""
    return [each for each in get_args(Supplies) if any(way.supplies == each for way in WAYS[kind].values())]


def usual_way(kind: Kind, supplies: Supplies, players: int, *, at_tables: bool = False) -> WayName:
    """The best way for so many players who have these supplies. Hands cannot tell tables apart."""
    if supplies != "nothing":
        return next(name for name, way in WAYS[kind].items() if way.supplies == supplies)
    if RULES[kind].has_votes:
        return "cup" if players <= _MOST_AT_ONE_CUP else "stars"
    return "scraps" if at_tables or 0 < players <= _MOST_ON_SCRAPS else "hands"


def needs_tables(kind: Kind, supplies: Supplies, players: int) -> bool:
    return RULES[kind].has_votes and players > (FULL_TABLE if supplies == "cards" else _MOST_AT_ONE_CUP)


def with_way(kind: Kind, settings: Settings, way: WayName) -> Settings:
    """The settings with this way of answering, and the house rules that it brings."""
    return WAYS[kind][way].with_house_rules(replace(settings, way=way))


def seated_game(kind: Kind, guests: Sequence[Guest], settings: Settings, palette: Palette) -> Game:
    """A game with its players, and no rounds yet."""
    settings = replace(settings, language=language())
    game = Game(kind, palette, settings)
    if not game.rules.has_players:
        return game if settings.already_played else replace(game, removed=beyond_the_plain_ten(palette))
    game = replace(game, players=_seated(guests, settings))
    check_seating(game)
    return game


def of_group(game: Game, group_id: str, absent: Sequence[Guest]) -> Game:
    return replace(game, group_id=group_id, absentees=_seated(absent, game.settings))


def _seated(guests: Sequence[Guest], settings: Settings) -> tuple[Player, ...]:
    if settings.grouping == "room":
        guests = [replace(guest, group=None, place=guest.seat) for guest in guests]
    return seat(guests)


def split_at_random(guests: Sequence[Guest], groups: int, grouping: Grouping, rng: Random) -> list[Guest]:
    """Deal the guests to tables or teams, which are named after animals while those last."""
    if groups < 1:
        raise InputError(_too_few_groups(grouping, groups))
    if not guests:
        return []
    if groups > len(guests):
        raise InputError(_too_many_groups(grouping, groups, len(guests)))
    dealt = split(guests, groups, grouping, rng)
    if groups > len(animal_names()):
        return dealt
    names = dict(zip(dict.fromkeys(guest.group for guest in dealt), animal_names(), strict=False))
    return [replace(guest, group=names[guest.group]) for guest in dealt]


def _too_few_groups(grouping: Grouping, groups: int) -> str:
    if grouping == "teams":
        return _("There must be at least 1 team, not {count}. Ask for more.", count=groups)
    return _("There must be at least 1 table, not {count}. Ask for more.", count=groups)


def _too_many_groups(grouping: Grouping, groups: int, players: int) -> str:
    if grouping == "teams":
        return ngettext(
            "{count} player cannot fill {teams} teams. Ask for fewer.",
            "{count} players cannot fill {teams} teams. Ask for fewer.",
            players,
            teams=number(groups),
        )
    return ngettext(
        "{count} player cannot fill {tables} tables. Ask for fewer.",
        "{count} players cannot fill {tables} tables. Ask for fewer.",
        players,
        tables=number(groups),
    )


def usual_rounds(kind: Kind, players: int, colors: int, settings: Settings, pack: Pack | None = None) -> int:
    """How many rounds to play: as the rules say, or as many as a pack in order has prompts."""
    if pack and pack.fixed:
        return len(pack.fixed)
    rounds = RULES[kind].usual_rounds(players, colors, settings)
    return min(rounds, WAYS[kind][settings.way].round_cap or rounds)


def with_rounds(game: Game, count: int, pack: Pack | None, seen: Collection[str], rng: Random) -> Game:
    """Deal each round its prompt. The first turn goes by lot, and then it passes clockwise.

    `seen` has the latest prompt last.
    """
    limits.check_rounds(count)
    if count < 1:
        raise InputError(_("A game needs at least 1 round, and this has {count}. Use more.", count=count))
    live = not game.settings.already_played
    turns = [player.id for player in game.players] or [_NOBODY]
    start = rng.randrange(len(turns))
    rounds = {
        index + 1: Round(index + 1, turn=turns[(start + index) % len(turns)] if live else None)
        for index in range(count)
    }
    pack_name = pack.name if pack and pack.name else None
    game = replace(game, all_rounds=rounds, settings=replace(game.settings, pack=pack_name))
    if pack is None:
        return game
    with_prompts: dict[int, Round] = {}
    for round in rounds.values():
        had = [*seen, *prompt_deck.every_text(with_prompts.values())]
        with_prompts[round.number] = with_prompt(game, round, pack, had, rng)
    return replace(game, all_rounds=with_prompts)


def with_prompt(game: Game, round: Round, pack: Pack, seen: Sequence[str], rng: Random) -> Round:
    if not game.settings.already_played:
        round = prompt_deck.dealt(game, round, pack, seen, rng)
    in_order = "".join(pack.fixed[round.number - 1 : round.number])
    return replace(round, prompt=in_order or round.prompt)


def hand_warning(game: Game) -> str:
    """What to say if the players would run out of cards."""
    most = len(game.palette) // game.cards_due
    if not game.rules.plays_colors or game.settings.cards_return or len(game.rounds) <= most:
        return ""
    return ngettext(
        "A hand of {cards} cards lasts {count} round, and this game has {rounds}. "
        "Play fewer rounds, or let colors be used again.",
        "A hand of {cards} cards lasts {count} rounds, and this game has {rounds}. "
        "Play fewer rounds, or let colors be used again.",
        most,
        cards=len(game.palette),
        rounds=len(game.rounds),
    )


def rest_of(pack: Pack, game: Game) -> Pack | None:
    """What is left of a pack that is played in order, after this game. None if nothing is."""
    if not pack.fixed:
        return pack
    played = [round.prompt for round in game.rounds.values() if round.prompt in pack.fixed]
    position = 0
    for prompt in played:
        if prompt in pack.fixed[position:]:
            position = pack.fixed.index(prompt, position) + 1
    return replace(pack, fixed=pack.fixed[position:]) if position < len(pack.fixed) else None


def spoken_only(game: Game) -> list[str]:
    """A note on the prompts that another group cannot be given, if there are any."""
    spoken = [str(round.number) for round in game.rounds.values() if not round.prompt]
    if not spoken:
        return []
    if len(spoken) == len(game.rounds):
        return [game.rules.all_only_spoken()]
    return [game.rules.only_spoken(spoken)]


def prompts_seen(game: Game) -> set[str]:
    """A game's prompts, and everything on its cards."""
    return set(prompt_deck.every_text(game.all_rounds.values()))


def minutes(game: Game) -> int:
    """Guess a game's length. The times are assumed, and not measured in real rooms."""
    explaining, talking = game.rules.minutes_to_explain, 1.5
    entering = game.way.seconds_to_enter(len(game.players), game.cards_due, len(game.rounds)) / 60
    if game.settings.already_played:
        explaining, talking = 0, 0.5
    return max(1, round(explaining + len(game.rounds) * (talking + entering)))
