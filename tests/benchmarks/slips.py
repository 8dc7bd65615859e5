"""How well and how fast slips are read, on simulated scenes: python -m tests.benchmarks.slips"""

import argparse
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from statistics import median
from time import perf_counter

import numpy as np

from tests.games import colorful
from tests.paper.scanning.handwriting import DOTS, FAINT_PENCIL, PEN, PENCIL
from tests.paper.scanning.scenes import encoded
from tests.paper.scanning.slip_scenes import Sheet, as_pdf, copied, held_up, marked
from truehue.paper import slip_layout
from truehue.paper.printing.kit import Kit, kit_for
from truehue.paper.scanning.photos import read_frame, read_pictures
from truehue.paper.slip_code import member_check
from truehue.rules.palette import STANDARD, make_color, make_palette

SEATS = 32
# Nobody could read these columns from the picture, so doubt is the right answer.
TWO_FILLS, COVERED = "fill taken back", "answer under a thumb"
PENS = {"pen": PEN, "pencil": PENCIL, "faint pencil": FAINT_PENCIL}
LARGEST = make_palette([*STANDARD, *(make_color(f"Crayon {number}", "#36C") for number in range(11))])
GAME = colorful({f"Pupil {seat}": " ".join("?" * 10) for seat in range(1, SEATS + 1)})
# Even seats have a lasting id, so that their slips have a third line of cells.
MEMBERS = {seat: "" if seat % 2 else f"member {seat}" for seat in range(1, SEATS + 1)}
GAME = replace(GAME, players=tuple(replace(each, member=MEMBERS[each.seat]) for each in GAME.players))


@dataclass(frozen=True)
class Scene:
    """`traits` are what the whole slip is counted under, and `column_traits` what each column is."""

    file: bytes
    seat: int
    first_round: int
    answers: list[tuple[int, ...]]
    traits: list[str]
    column_traits: list[list[str]]


def scene(rng):
    def chance(share):
        return rng.random() < share

    palette = [STANDARD, STANDARD[:8], LARGEST][rng.choice(3, p=(0.85, 0.05, 0.1))]
    due = 2 if len(palette) > 10 and chance(0.15) else 1
    game = replace(GAME, palette=palette, settings=replace(GAME.settings, double=due == 2))
    kit = kit_for(game, "slips", *[("a4", "mono"), ("letter", "color")][rng.integers(2)])
    seat, first_round = int(rng.integers(1, SEATS + 1)), int(rng.choice([1, 6]))
    pen, shape = str(rng.choice(list(PENS))), str(rng.choice(["tick", "cross", "fill"], p=(0.5, 0.3, 0.2)))
    sheet = Sheet(kit, seat, first_round, PENS[pen], rng)
    traits = [pen, shape, f"{len(palette)} colors"] + ["Double Colors"] * (due == 2)
    traits.append("with a player's check" if MEMBERS[seat] else "without a check")

    hand = rng.permutation(len(palette)).tolist()
    if due == 1 and len(palette) > 10 and chance(0.3):
        whole = chance(0.5)
        traits.append("rows struck out" if whole else "names struck out")
        for _removed in range(5):
            sheet.strike(hand.pop(), whole=whole)
    answers, column_traits = [], []
    for column in range(5):
        answer = () if chance(0.04) else tuple(sorted(hand.pop() for _card in range(due)))
        for row in answer:
            sheet.mark(row, column, shape)
        answers.append(answer)
        column_traits.append([] if answer else ["left empty"])
        if answer and chance(0.05):
            way = "rubbed out" if pen != "pen" and chance(0.5) else "taken back"
            sheet.mark(int(rng.choice(hand)), column, f"{way} {shape}" if way == "rubbed out" else way)
            column_traits[-1].append(TWO_FILLS if (way, shape) == ("taken back", "fill") else way)

    if chance(0.2):
        file = as_pdf([copied([sheet.paper], seed=rng, shrunk=rng.uniform(0.9, 1))])
        traits.append("copier")
    else:
        file = _filmed(sheet, rng, traits)
        for column, answer in enumerate(answers):
            spots = [(sheet.middle(row, column) * DOTS).astype(int) for row in answer or range(len(palette))]
            if any(sheet.covered[y, x] for x, y in spots):
                column_traits[column].append(COVERED)
    return Scene(file, seat, first_round, answers, traits, column_traits)


def _filmed(sheet, rng, traits):
    width, height = slip_layout.WIDTH, slip_layout.HEIGHT
    thumbs = {
        "thumb in its place": (width / 2 + rng.uniform(-12, 12), height - rng.uniform(2, 14)),
        "thumb on a marker": (rng.choice([10, width - 10]), rng.choice([8, height - 8], p=(0.2, 0.8))),
        "thumb on the boxes": (width - rng.uniform(2, 16), rng.uniform(35, 95)),
    }
    thumb = str(rng.choice(list(thumbs), p=(0.8, 0.12, 0.08)))
    sheet.thumb(sheet.origin + thumbs[thumb])
    glare = rng.uniform(0.2, 0.7) if rng.random() < 0.25 else 0
    curl, tall = rng.uniform(0, 6), rng.uniform(380, 700)
    traits += ["camera", thumb] + ["glare"] * bool(glare) + ["curl over 3 mm"] * bool(curl > 3)
    traits += ["under 450 px"] * bool(tall < 450)
    image = held_up(
        [sheet.paper],
        seed=rng,
        height=tall,
        tilt=rng.uniform(0, 30),
        roll=rng.choice([0, 90, 180], p=(0.8, 0.1, 0.1)) + rng.uniform(-15, 15),
        curl=curl,
        blur=rng.uniform(0.4, 1.2),
        noise=rng.uniform(1, 5),
        shade=rng.uniform(0, 0.5),
        glare=glare,
        mirrored=rng.random() < 0.5,
    )
    return encoded(image, quality=int(rng.integers(60, 93)))


def outcomes(scene, slips):
    """For each column: read, in doubt, not found or wrong. A mark that is missed or made up is wrong."""
    if not slips:
        return ["not found"] * 5
    printed = (scene.seat, scene.first_round, member_check(MEMBERS[scene.seat]))
    if [(slip.seat, slip.first_round, slip.owner) for slip in slips] != [printed]:
        return ["wrong"] * 5
    return [
        "in doubt" if seen is None else "read" if seen == answer else "wrong"
        for seen, answer in zip(slips[0].colors, scene.answers, strict=True)
    ]


def report(counts):
    for trait, count in sorted(counts.items()):
        rest = ", ".join(f"{count[outcome]} {outcome}" for outcome in ("in doubt", "not found", "wrong"))
        print(f"{trait:>20}: {count['read'] / count.total():.2%} of {count.total():,} read; {rest}")


def seconds_for_a_class():
    kit = Kit("slips", 30, only="colorful")
    slips = (marked(kit, seat, range(5), seed=seat) for seat in kit.seats)
    pdf = as_pdf([copied([slip], seed=seed, dpi=300) for seed, slip in enumerate(slips)], dpi=300)
    start = perf_counter()
    readings = read_pictures("class.pdf", pdf)
    seconds = perf_counter() - start
    assert [slip.seat for reading in readings for slip in reading.slips] == kit.seats
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--slips", type=int, default=2100)
    options = parser.parse_args()
    counts, times = defaultdict(Counter), []
    for number in range(options.slips):
        shown = scene(np.random.default_rng([options.seed, number]))
        start = perf_counter()
        if "camera" in shown.traits:
            reading = read_frame(shown.file)
            times.append(perf_counter() - start)
        else:
            (reading,) = read_pictures("slip.pdf", shown.file)
        found = outcomes(shown, reading.slips)
        for outcome, traits in zip(found, shown.column_traits, strict=True):
            unreadable = {TWO_FILLS, COVERED}.intersection(traits)
            for trait in ("all", *(unreadable or ("all that show", *shown.traits, *traits))):
                counts[trait][outcome] += 1
        if "wrong" in found:
            print(f"Slip {number} is read wrong: {shown.answers} as {reading.slips}")

    report(counts)
    shown, seconds = counts["all that show"], seconds_for_a_class()
    marks = shown - counts["left empty"]
    share = marks["read"] / marks.total()
    print(f"Read, of the {marks.total():,} marked columns whose answer shows: {share:.2%} (target: 99%)")
    print(f"Wrong: {counts['all']['wrong']} of {counts['all'].total():,} (target: none in 10,000)")
    print(f"A 720p frame: median {median(times) * 1000:.0f} ms, 95% in {np.quantile(times, 0.95) * 1000:.0f}")
    print(f"A PDF of 30 slips, one a page at 300 dpi: {seconds:.1f} s (target: 10)")
    return int(share < 0.99 or counts["all"]["wrong"] > 0 or seconds > 10)


if __name__ == "__main__":
    sys.exit(main())
