"""A new game, from the choices made at set-up."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game, Grouping, Kind, Round, Settings
from truehue.game.seating import Guest, check_seating, seat, split
from truehue.prompts import Pack, deal
from truehue.rules import colorful, true_colors
from truehue.rules.palette import Palette
from truehue.text import counted, listing


def seated_game(kind: Kind, guests: Sequence[Guest], settings: Settings, palette: Palette) -> Game:
    """A game with its players, and no rounds yet."""
    if settings.grouping == "room":
        guests = [Guest(guest.name) for guest in guests]
    game = Game(kind, palette, settings, players=seat(guests))
    check_seating(game)
    return game


def split_at_random(guests: Sequence[Guest], groups: int, grouping: Grouping, rng: Random) -> list[Guest]:
    word = grouping.removesuffix("s")
    if groups < 1:
        raise InputError(f"There must be at least 1 {word}, not {groups}. Ask for more.")
    if guests and groups > len(guests):
        raise InputError(f"{counted(len(guests), 'player')} cannot fill {groups:,} {word}s. Ask for fewer.")
    return split(guests, groups, grouping, rng) if guests else []


def usual_rounds(kind: Kind, players: int, colors: int, settings: Settings, pack: Pack | None = None) -> int:
    """One for each prompt of a pack that is played in order, and otherwise as the rules say."""
    if pack and pack.fixed:
        return len(pack.fixed)
    if kind == "true-colors":
        return true_colors.usual_rounds(tables=settings.grouping == "tables")
    return colorful.usual_rounds(players, colors, double=settings.double, cards_return=settings.cards_return)


def with_rounds(game: Game, count: int, pack: Pack | None, seen: Collection[str], rng: Random) -> Game:
    """Deal each round its prompt. The first turn goes by lot, and then it passes clockwise."""
    limits.check_rounds(count)
    if count < 1:
        raise InputError(f"A game needs at least 1 round, and this has {count}. Use more.")
    live = not game.settings.already_played
    cards = deal(pack.cards(game.kind) if pack and live else (), count, seen, rng)
    fixed = dict(enumerate(pack.fixed if pack else ()))
    start = rng.randrange(len(game.players))
    rounds = {}
    for index in range(count):
        turn = game.players[(start + index) % len(game.players)].id if live else None
        rounds[index + 1] = Round(index + 1, fixed.get(index) or None, cards=cards[index], turn=turn)
    return replace(
        game, all_rounds=rounds, settings=replace(game.settings, pack=(pack and pack.name) or None)
    )


def hand_warning(game: Game) -> str:
    """What to say if the players would run out of cards."""
    most = len(game.palette) // game.cards_due
    if game.kind != "colorful" or game.settings.cards_return or len(game.rounds) <= most:
        return ""
    return (
        f"A hand of {len(game.palette)} cards lasts {counted(most, 'round')}, and this game has "
        f"{len(game.rounds)}. Play fewer rounds, or let the cards return to the hand."
    )


def rest_of(pack: Pack, game: Game) -> Pack | None:
    """A pack that is played in order goes on from where this game stopped. None if it has no more."""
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
    prompt = game.words.prompt
    spoken = [str(number) for number, round in game.rounds.items() if not round.prompt]
    if not spoken:
        return []
    if len(spoken) == len(game.rounds):
        return [f"The {prompt}s were only spoken, so truehue cannot give them to another group."]
    if len(spoken) == 1:
        return [f"The {prompt} of round {spoken[0]} was only spoken, so another group will not see it."]
    return [
        f"The {prompt}s of rounds {listing(spoken)} were only spoken, so another group will not see them."
    ]


def prompts_seen(game: Game) -> set[str]:
    """Everything on the cards that this game drew."""
    rounds = game.all_rounds.values()
    return {text for round in rounds for card in round.cards for text in card}


def minutes(game: Game) -> int:
    """A rough length, from assumed times: not from timing real rooms."""
    explaining, talking, per_player = (3, 1.5, 2 / 60) if game.kind == "colorful" else (4, 1.5, 3 / 60)
    entering = len(game.players) * game.cards_due * per_player
    if game.settings.already_played:
        explaining, talking = 0, 0.5
    return max(1, round(explaining + len(game.rounds) * (talking + entering)))
