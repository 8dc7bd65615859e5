"""Colorful's findings on how alike the whole room chose."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from itertools import chain, combinations

from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Scored, laid
from truehue.results.pictures import Bar, Part, Picture
from truehue.rules.colorful import Laid
from truehue.rules.tally import tally
from truehue.text import isolated, listing
from truehue.words import _, ngettext, number, percent

_PAIRS_SHOWN = 6

# One round's cards, by the name of who laid them.
RoundCards = dict[str, Laid]


def _contested(scored: Scored) -> dict[int, RoundCards]:
    rounds = {round.number: laid(scored.game, round, scored.game.players) for round in scored.played}
    return {round: cards for round, cards in rounds.items() if len(cards) >= 2}


def pairs(scored: Scored) -> Finding | None:
    """Who thinks alike, if some pairs do so more than others."""
    rounds = _contested(scored)
    return next(_pairs(scored, rounds.values()), None) if rounds else None


def find(scored: Scored, kindness: bool) -> Iterator[Finding]:
    if rounds := _contested(scored):
        yield _agreement(scored, rounds)
        yield from _pairs(scored, rounds.values())
        yield _palette(scored, rounds.values())
        if not kindness:
            yield from _odd_one_out(rounds.values())


def agreement(cards: Collection[Laid]) -> Fraction:
    """Of all pairs of cards from two different players, the share that are the same color."""
    # Pair every card with every card, and then take off the pairs within one player's own.
    all_pairs = sum(map(len, cards)) ** 2
    all_matches = sum(count**2 for count in Counter(chain.from_iterable(cards)).values())
    own_pairs = sum(len(own) ** 2 for own in cards)
    own_matches = sum(own.count(card) for own in cards for card in own)
    return Fraction(all_matches - own_matches, all_pairs - own_pairs)


def _agreement(scored: Scored, rounds: dict[int, RoundCards]) -> Finding:
    game = scored.game
    shares = {round: agreement(cards.values()) for round, cards in rounds.items()}
    high, low = max(shares.values()), min(shares.values())
    chance = Fraction(1, max(1, len(game.palette) - len(game.removed)))
    hexes = {color.name: color.hex for color in game.palette}

    def subjects_with(share: Fraction) -> str:
        return listing(
            [sentences.mention(game, game.rounds[round]) for round in shares if shares[round] == share], 50
        )

    bars = []
    for round in sorted(shares, key=lambda round: -shares[round]):
        leaders, share = scored.room[round].leaders, shares[round]
        part = Part(float(share), hexes[leaders[0]], leaders[0]) if len(leaders) == 1 else Part(float(share))
        bars.append(
            Bar(sentences.topic(game, game.rounds[round], 60), (part,), percent(share), share == high)
        )
    above_chance = sum(share > chance for share in shares.values())
    bars.insert(
        above_chance, Bar(_("By chance alone"), (Part(float(chance), pictures.PALE),), percent(chance))
    )
    if high == low:
        sentence = _(
            "Two players picked at random match {share} of the time on {subjects}.",
            subjects=subjects_with(high),
            share=percent(high),
        )
    else:
        sentence = _(
            "Two players picked at random match most often on {most} ({high}), and least on {least} ({low}).",
            most=subjects_with(high),
            high=percent(high),
            least=subjects_with(low),
            low=percent(low),
        )
    detail = _(
        "Each bar is how often two players match, not how many chose the top color. "
        "Chance would give {chance}.",
        chance=percent(chance),
    )
    title = _("How often two of us matched")
    return Finding(
        "alike", title, sentence, Picture(tuple(bars)), detail, title_in_python="How much we agreed"
    )


def _pairs(scored: Scored, rounds: Collection[RoundCards]) -> Iterator[Finding]:
    matches = _matches_by_pair(rounds)
    best = heapq.nlargest(_PAIRS_SHOWN, matches, key=matches.__getitem__)
    most_matches = matches[best[0]]
    pairs_with_most = sum(count == most_matches for count in matches.values())
    if 2 * pairs_with_most > len(matches) or len(rounds) < 2:
        return
    if pairs_with_most > _PAIRS_SHOWN:
        best = _with_no_player_twice(pair for pair, count in matches.items() if count == most_matches)
    parts = {color.name: pictures.colored(color, 1) for color in scored.game.palette}

    def both_played(pair: tuple[str, str]) -> list[tuple[Laid, Laid]]:
        one, other = pair
        return [(cards[one], cards[other]) for cards in rounds if one in cards and other in cards]

    def bar(pair: tuple[str, str]) -> Bar:
        played = both_played(pair)
        in_common = ([color for color in own if color in theirs] for own, theirs in played)
        matched = tuple(parts[colors[0]] for colors in in_common if colors)
        note = _("{matched} of {played}", matched=len(matched), played=len(played))
        return Bar(listing(pair, 999), matched, note, len(matched) == most_matches)

    bars = tuple(bar(pair) for pair in best if matches[pair])
    if pairs_with_most == 1:
        sentence = ngettext(
            "{pair} think most alike: they matched in {matched} of {count} round.",
            "{pair} think most alike: they matched in {matched} of {count} rounds.",
            len(both_played(best[0])),
            pair=bars[0].label,
            matched=most_matches,
        )
    else:
        sentence = ngettext(
            "{pairs} pairs think most alike: each matched in {count} round.",
            "{pairs} pairs think most alike: each matched in {count} rounds.",
            most_matches,
            pairs=number(pairs_with_most),
        )
    yield Finding("alike", _("Who thinks alike"), sentence, Picture(bars))


def _with_no_player_twice(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """The first few pairs that have no player in common, so that more players see their names."""
    chosen: list[tuple[str, str]] = []
    for pair in pairs:
        if len(chosen) < _PAIRS_SHOWN and set(pair).isdisjoint(chain.from_iterable(chosen)):
            chosen.append(pair)
    return chosen


def _matches_by_pair(rounds: Collection[RoundCards]) -> dict[tuple[str, str], int]:
    """Count, for each two players, the rounds in which they laid a color in common.

    The rounds in which a player laid a color are bits of a number, so half a million pairs take a moment.
    """
    rounds_with_color: dict[str, dict[str, int]] = {}
    for index, cards in enumerate(rounds):
        for name, own in cards.items():
            played = rounds_with_color.setdefault(name, {})
            for color in own:
                played[color] = played.get(color, 0) | (1 << index)

    def matched(one: str, other: str) -> int:
        in_common, theirs = 0, rounds_with_color[other]
        for color, bits in rounds_with_color[one].items():
            in_common |= bits & theirs.get(color, 0)
        return in_common.bit_count()

    return {pair: matched(*pair) for pair in combinations(rounds_with_color, 2)}


def _palette(scored: Scored, rounds: Collection[RoundCards]) -> Finding:
    played = tally(Counter(card for cards in rounds for own in cards.values() for card in own), least=1)
    sentence = ngettext(
        "{colors} is the room’s color: {top} of all {total} cards.",
        "{colors} are the room’s colors, each with {top} of all {total} cards.",
        len(played.leaders),
        colors=listing(played.leaders, 50),
        top=number(played.top),
        total=number(played.total),
    )
    return Finding("alike", _("The room’s palette"), sentence, pictures.majority(scored.game, played))


def _odd_one_out(rounds: Collection[RoundCards]) -> Iterator[Finding]:
    """Find the one player whose cards matched the others' least often."""
    matches: Counter[str] = Counter()
    pairs: Counter[str] = Counter()
    rounds_played: Counter[str] = Counter()
    for cards in rounds:
        counts = Counter(chain.from_iterable(cards.values()))
        for name, own in cards.items():
            matches[name] += sum(counts[card] - own.count(card) for card in own)
            pairs[name] += len(own) * (counts.total() - len(own))
            rounds_played[name] += 1
    # Somebody who missed most of the game has had no chance to go anywhere.
    regulars = [name for name in pairs if 2 * rounds_played[name] >= len(rounds)]
    if len(regulars) < 3 or len(rounds) < 2:
        return
    shares = {name: Fraction(matches[name], pairs[name]) for name in regulars}
    name, next_lowest = heapq.nsmallest(2, shares, key=shares.__getitem__)
    if shares[name] == shares[next_lowest]:
        return
    others = Fraction(matches.total() - matches[name], pairs.total() - pairs[name])
    bars = (
        Bar(name, (Part(float(shares[name])),), percent(shares[name]), strong=True),
        Bar(_("Everybody else"), (Part(float(others), pictures.PALE),), percent(others)),
    )
    sentence = _(
        "{name} brought the most original colors: ask what the rest of us missed.", name=isolated(name)
    )
    detail = _("Each bar is how often a card was the same color as another player’s.")
    yield Finding("alike", _("An eye of their own"), sentence, Picture(bars), detail)
