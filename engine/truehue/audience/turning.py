"""When each card or vote turns. A reveal takes 3 to 6 seconds, or 2 where the cards lie face up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from random import Random

from truehue.audience.showing import BuildUp, Growth, Pose, Sound
from truehue.results.pictures import Picture
from truehue.rules.tally import Tally
from truehue.words import _, number

Turned = tuple[str, ...]  # what one turn counts for: a player's colors, or the name on a vote

_FIRST = 0.5
_EACH = 0.25
_SHORTEST, _LONGEST = 2.0, 2.9  # from the first card to the last before the beat
_BEAT, _BETWEEN, _LAST = 1.1, 0.8, 0.6
_FACE_UP = 2.0
_CLOSE = 2  # cards between the first two
_MOST_HANDFULS = 100


@dataclass(frozen=True)
class Turning:
    turned: Sequence[Turned]
    times: Sequence[float]  # of each
    seconds: float
    countdown: tuple[float, ...] = ()  # in a close round, when two are left and when one is
    sizes: Sequence[int] = ()  # how many each turn counts, if not one

    def build_up(self, title: str, opening: str, tally: Tally) -> BuildUp:
        sounds: dict[str, Sound] = {"unanimous": "fanfare", "majority": "win", "tie": "tie"}
        captions = zip(self.countdown, (_("Two to go…"), _("The last one…")), strict=False)
        return BuildUp(self.seconds, title, ((0, opening), *captions), sounds.get(tally.verdict, "flat"))

    def growth(self, picture: Picture, neutral_order: Sequence[str]) -> Growth:
        """How the bars grow. Until the verdict, they stand in an order that gives nothing away."""
        labels = [bar.label for bar in picture.bars]
        standing = [label for label in neutral_order if label in labels]
        standing += [label for label in labels if label not in standing]
        counts: Counter[str] = Counter()

        def step(time: float) -> Pose:
            notes = tuple(number(counts[label]) if label in neutral_order else "" for label in labels)
            return Pose(time, tuple(counts[label] for label in labels), notes)

        steps = [step(0)]
        in_order = sorted(zip(self.times, self.turned, self.sizes or [1] * len(self.turned), strict=True))
        for time, turns in groupby(in_order, key=lambda turn: turn[0]):
            for _time, names, size in turns:
                counts.update({name: size * names.count(name) for name in names})
            steps.append(step(time))
        return Growth(tuple(map(standing.index, labels)), tuple(steps))


def turn(turned: Sequence[Turned], tally: Tally, seed: int, *, are_known: bool) -> Turning:
    return _face_up(turned, seed) if are_known else _face_down(turned, tally, seed)


def of_hands(tally: Tally, seed: int) -> Turning:
    """Time a show of hands, in handfuls. Each color's last two come alone, since they may decide it."""
    handful = ceil(sum(tally.counts.values()) / _MOST_HANDFULS)
    turns: list[tuple[str, int]] = []
    for color, count in tally.counts.items():
        alone = min(count, _CLOSE)
        whole, rest = divmod(count - alone, handful)
        turns += [(color, size) for size in [*[handful] * whole, rest, *[1] * alone] if size]
    turning = _face_down([(color,) for color, size in turns], tally, seed)
    return replace(turning, sizes=[size for color, size in turns])


def _face_up(turned: Sequence[Turned], seed: int) -> Turning:
    times = one_by_one(len(turned), _FACE_UP)
    Random(seed).shuffle(times)
    return Turning(turned, times, _FACE_UP)


def _face_down(turned: Sequence[Turned], tally: Tally, seed: int) -> Turning:
    """Time cards that lie face down: shuffled, and in a close round with the deciding two last."""
    deciding = _deciding(turned, tally)
    others = [index for index in range(len(turned)) if index not in deciding]
    Random(seed).shuffle(others)
    last = _FIRST + min(max(len(others) * _EACH, _SHORTEST), _LONGEST)
    times = dict(zip(others, _spread(len(others), _FIRST, last), strict=True))
    countdown: tuple[float, ...] = ()
    if deciding:
        countdown = (last + 0.1, last + _BEAT + 0.1)
        times |= {deciding[0]: last + _BEAT, deciding[1]: last + _BEAT + _BETWEEN}
        last += _BEAT + _BETWEEN
    return Turning(
        turned, [round(times[index], 1) for index in range(len(turned))], round(last + _LAST, 1), countdown
    )


def _spread(count: int, first: float, last: float) -> list[float]:
    """Spread times evenly, to a tenth of a second, so that 1,000 cards take no more steps than 30."""
    return [round(first + (last - first) * index / max(1, count - 1), 1) for index in range(count)]


def _deciding(turned: Sequence[Turned], tally: Tally) -> list[int]:
    """Two turns before which the round could still go either way, or none if it is not close."""
    if len(tally.counts) < 2 or len(turned) < 3 or not tally.leaders:
        return []
    (first, top), (second, next_best) = list(tally.counts.items())[:2]
    if top - next_best > _CLOSE:
        return []
    for_first = [index for index, names in enumerate(turned) if first in names and second not in names]
    for_second = [index for index, names in enumerate(turned) if second in names and first not in names]
    deciding = for_first[-2:] if top - next_best == _CLOSE else for_second[-1:] + for_first[-1:]
    return deciding if len(deciding) == 2 else []


def one_by_one(count: int, seconds: float) -> list[float]:
    """When each of so many cards appears."""
    return _spread(count, _FIRST / 2, seconds - _FIRST)
