"""How alike are we? Colorful's findings about the whole room."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import chain, combinations

from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Scored, laid
from truehue.results.pictures import Bar, Part, Picture
from truehue.rules.colorful import Laid
from truehue.rules.tally import tally
from truehue.text import counted, isolated, listing

_PAIRS_SHOWN = 6


def find(scored: Scored, kindness: bool) -> Iterator[Finding]:
    game = scored.game
    rounds = {round.number: laid(game, round, game.players) for round in scored.played}
    rounds = {number: cards for number, cards in rounds.items() if len(cards) >= 2}
    if rounds:
        yield _agreement(scored, rounds)
        yield from _pairs(scored, rounds.values())
        yield _palette(scored, rounds.values())
        if not kindness:
            yield from _own_way(rounds.values())


def agreement(cards: Collection[Laid]) -> Fraction:
    """Of all pairs of cards from two different players, the share that are the same color."""
    same = sum(count**2 for count in Counter(chain.from_iterable(cards)).values())
    same -= sum(own.count(card) for own in cards for card in own)
    pairs = sum(map(len, cards)) ** 2 - sum(len(own) ** 2 for own in cards)
    return Fraction(same, pairs)


def _percent(share: Fraction) -> str:
    return f"{float(share):.0%}"


def _agreement(scored: Scored, rounds: dict[int, dict[str, Laid]]) -> Finding:
    game = scored.game
    shares = {number: agreement(cards.values()) for number, cards in rounds.items()}
    high, low = max(shares.values()), min(shares.values())
    chance = Fraction(1, max(1, len(game.palette) - len(game.removed)))
    hexes = {color.name: color.hex for color in game.palette}

    def subjects(share: Fraction) -> str:
        return listing([sentences.mention(game, game.rounds[n]) for n in shares if shares[n] == share], 50)

    bars = []
    for number in sorted(shares, key=lambda number: -shares[number]):
        leaders, share = scored.room[number].leaders, shares[number]
        part = Part(float(share), hexes[leaders[0]], leaders[0]) if len(leaders) == 1 else Part(float(share))
        bars.append(
            Bar(sentences.topic(game, game.rounds[number], 60), (part,), _percent(share), share == high)
        )
    most, least = (f"{subjects(share)} ({_percent(share)})" for share in (high, low))
    sentence = f"The room agreed most on {most}, and least on {least}."
    if high == low:
        sentence = f"On {subjects(high)}, the room agreed {_percent(high)} of the time."
    luck = Bar("By chance alone", (Part(float(chance), pictures.PALE),), _percent(chance))
    bars.insert(sum(share > chance for share in shares.values()), luck)
    detail = f"Each bar is how often two players laid the same color. Chance would give {_percent(chance)}."
    return Finding("alike", "How much we agreed", sentence, Picture(tuple(bars)), detail)


def _pairs(scored: Scored, rounds: Collection[dict[str, Laid]]) -> Iterator[Finding]:
    """Each player's cards are bits of a number, so that half a million pairs take a moment."""
    colors: dict[str, dict[str, int]] = {}
    for index, cards in enumerate(rounds):
        for name, own in cards.items():
            played = colors.setdefault(name, {})
            for color in own:
                played[color] = played.get(color, 0) | 1 << index

    def matched(one: str, other: str) -> int:
        both, theirs = 0, colors[other]
        for color, bits in colors[one].items():
            both |= bits & theirs.get(color, 0)
        return both.bit_count()

    matches = [(matched(*pair), pair) for pair in combinations(colors, 2)]
    best = heapq.nlargest(_PAIRS_SHOWN, matches, key=lambda match: match[0])
    top = best[0][0]
    level = sum(count == top for count, _ in matches)
    if level == len(matches) or len(rounds) < 2:
        return
    palette = {color.name: pictures.colored(color, 1) for color in scored.game.palette}

    def bar(one: str, other: str) -> Bar:
        both = [(cards[one], cards[other]) for cards in rounds if one in cards and other in cards]
        shared = [palette[same[0]] for own, theirs in both if (same := [c for c in own if c in theirs])]
        return Bar(
            listing((one, other), 999), tuple(shared), f"{len(shared)} of {len(both)}", len(shared) == top
        )

    bars = tuple(bar(*pair) for count, pair in best if count)
    sentence = f"{bars[0].label} think most alike: they matched in {bars[0].note} categories."
    if level > 1:
        sentence = (
            f"{level} pairs think most alike: each matched in {counted(top, 'category', 'categories')}."
        )
    yield Finding("alike", "Who thinks alike", sentence, Picture(bars))


def _palette(scored: Scored, rounds: Collection[dict[str, Laid]]) -> Finding:
    played = tally(Counter(card for cards in rounds for own in cards.values() for card in own), least=1)
    colors, total = listing(played.leaders, 50), sum(played.counts.values())
    sentence = f"{colors} is the room’s color: {played.top:,} of all {total:,} cards."
    if len(played.leaders) > 1:
        sentence = f"{colors} are the room’s colors, each with {played.top:,} of all {total:,} cards."
    return Finding("alike", "The room’s palette", sentence, pictures.majority(scored.game, played))


def _own_way(rounds: Collection[dict[str, Laid]]) -> Iterator[Finding]:
    same: Counter[str] = Counter()
    pairs: Counter[str] = Counter()
    turns: Counter[str] = Counter()
    for cards in rounds:
        counts = Counter(chain.from_iterable(cards.values()))
        for name, own in cards.items():
            same[name] += sum(counts[card] - own.count(card) for card in own)
            pairs[name] += len(own) * (counts.total() - len(own))
            turns[name] += 1
    # Somebody who played a round or two has had no chance to go anywhere.
    shares = {name: Fraction(same[name], pairs[name]) for name in pairs if 2 * turns[name] >= len(rounds)}
    lowest = heapq.nsmallest(2, shares, key=shares.__getitem__)
    if len(shares) < 3 or len(rounds) < 2 or shares[lowest[0]] == shares[lowest[1]]:
        return
    name = lowest[0]
    others = Fraction(same.total() - same[name], pairs.total() - pairs[name])
    bars = (
        Bar(name, (Part(float(shares[name])),), _percent(shares[name]), True),
        Bar("Everybody else", (Part(float(others), pictures.PALE),), _percent(others)),
    )
    sentence = f"{isolated(name)} brought the most original colors: ask what the rest of us missed."
    detail = "Each bar is how often a card was the same color as another player’s."
    yield Finding("alike", "An eye of their own", sentence, Picture(bars), detail)
