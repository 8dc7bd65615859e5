"""The league worked out from the rules alone, with none of truehue's scoring."""

from collections import Counter
from fractions import Fraction


def plays(round, players):
    """The entries of those who played the round."""
    return {player: entry for player in players if not (entry := round.entry(player)).away}


def color_scorers(played):
    hands = [sorted(entry.colors) for entry in played.values()]
    if len(hands) > 1 and all(hand == hands[0] for hand in hands):
        return set(played)
    counts = Counter(color for hand in hands for color in hand)
    top = [color for color, count in counts.items() if count == max(counts.values()) > 1]
    return {player for player, entry in played.items() if len(top) == 1 and top[0] in entry.colors}


def right_guessers(played, ties):
    votes = [entry.votes or 0 for entry in played.values()]

    def got(count):
        if not count:
            return "none"
        return "most" if count == max(votes) and (ties == "shared" or votes.count(count) == 1) else "some"

    return {player for player, entry in played.items() if entry.guess == got(entry.votes)}


def scorers(game, played):
    if game.kind == "colorful":
        return color_scorers(played)
    if len(played) < 3:
        return set()
    if game.settings.way == "stars":
        return {player for player, entry in played.items() if entry.right}
    return right_guessers(played, game.settings.ties)


def share(game, rounds, members):
    got = possible = 0
    for played in (plays(round, members) for round in rounds):
        if game.settings.grouping == "teams":
            largest = max(Counter(c for entry in played.values() for c in entry.colors).values(), default=0)
            got += largest if largest > 1 else 0
            possible += len(played) if len(played) > 1 else 0
        elif game.kind == "colorful" or len(played) > 2:
            got, possible = got + len(scorers(game, played)), possible + len(played)
    return Fraction(got, possible) if possible else Fraction(0)


def one_game(game, rounds):
    """Points and rounds played by player, and points and share by table."""
    tables = {}
    for player in game.players:
        tables.setdefault(player.group, []).append(player)
    points, played = Counter(), Counter()
    for together in tables.values() if game.settings.grouping == "tables" else [game.players]:
        for round in rounds:
            present = plays(round, together)
            if game.kind == "colorful" or len(present) > 2:
                played.update(present.keys())
                points.update(scorers(game, present))
    shares = {name: share(game, rounds, members) for name, members in tables.items() if name and rounds}
    return (
        {player: (points[player], count) for player, count in played.items()},
        {name: (sum(other < own for other in shares.values()), own) for name, own in shares.items()},
    )


def ranks(scores):
    return {key: 1 + sum(other > own for other in scores.values()) for key, own in scores.items()}


def season(games, who):
    """(points, played, rank) by `who(player)`, and (points, rank) by table. A game comes with its rounds."""
    points, played, table_points, shares = Counter(), Counter(), Counter(), {}
    for game, rounds in games:
        players, tables = one_game(game, rounds)
        for player, (got, count) in players.items():
            points[who(player)] += got
            played[who(player)] += count
        for name, (got, own) in tables.items():
            table_points[name.casefold()] += got
            shares.setdefault(name.casefold(), []).append(own)
    player_ranks = ranks(points)
    table_ranks = ranks({name: (table_points[name], sum(each) / len(each)) for name, each in shares.items()})
    return (
        {key: (points[key], played[key], player_ranks[key]) for key in played},
        {name: (table_points[name], table_ranks[name]) for name in shares},
    )
