"""How well and how fast photos are read, on simulated scenes: python -m tests.benchmarks.photos"""

import argparse
import sys
from collections import Counter
from statistics import median
from time import perf_counter

import cv2
import numpy as np

from tests.paper.scanning import scenes
from truehue.paper.marker_patterns import DICTIONARY
from truehue.paper.markers import CARD_IDS, IDS, ROUND_IDS, TABLE_IDS
from truehue.paper.scanning.photos import read_photo

CARDS = 30
BANDS = {"under 14 px": 0, "14 to 17 px": 14, "18 to 23 px": 18, "24 to 31 px": 24, "32 px and more": 32}
LARGE = ("24 to 31 px", "32 px and more")


def scene(rng, size, marker):
    """A JPEG of 30 cards, one with a thumb on it and three face down. Also the 30 ids, and their sizes."""
    style = str(rng.choice(["a4", "letter"])), str(rng.choice(["mono", "color"]))
    *ids, covered, hidden, hidden_too = (int(id) for id in rng.choice(IDS, CARDS + 3, replace=False))
    thumbed = scenes.face(covered, *style).copy()
    center = (rng.uniform((28, 4), (66, 40)) * scenes.DOTS).astype(int).tolist()
    skin = (rng.uniform(0.25, 1) * np.array((240, 195, 165))).tolist()
    cv2.ellipse(thumbed, center, (8 * scenes.DOTS, 13 * scenes.DOTS), rng.uniform(0, 180), 0, 360, skin, -1)
    down = [
        scenes.showing_through(scenes.face(id, *style), rng.uniform(0.05, 0.2)) for id in (hidden, hidden_too)
    ]
    camera = scenes.Camera(
        size,
        marker,
        tilt=rng.uniform(0, 45),
        roll=rng.choice([0, 180]) + rng.uniform(-10, 10),
        blur=rng.uniform(0.3, 1.2),
        noise=rng.uniform(1, 8),
        shade=rng.uniform(0, 0.6),
        mirrored=rng.random() < 0.5,
    )
    cards = [*(scenes.face(id, *style) for id in ids), thumbed, *down, scenes.back(*style)]
    image, sides = scenes.photograph(cards, camera, rng)
    image = image.rotate(90 * int(rng.integers(4)), expand=True)
    return (
        scenes.encoded(image, quality=int(rng.integers(50, 96))),
        dict(zip(ids, sides, strict=False)),
        covered,
    )


def seen_in(photo):
    reading = read_photo("scene.jpg", photo)
    labels = [*map(ROUND_IDS.get, reading.rounds), *map(TABLE_IDS.get, reading.tables)]
    return Counter([*map(CARD_IDS.get, reading.cards), *labels])


def seconds(work, *arguments):
    """The best of three, since other programs only ever add time."""
    times = []
    for _ in range(3):
        start = perf_counter()
        work(*arguments)
        times.append(perf_counter() - start)
    return min(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scenes", type=int, default=500, help="at 720 and 1080 lines")
    parser.add_argument("--large", type=int, default=8, help="further scenes of 12 megapixels")
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    sizes = [[(1280, 720), (1920, 1080)][n % 2] for n in range(options.scenes)] + [
        (4000, 3000)
    ] * options.large
    laid, read, wrong, times = Counter(), Counter(), 0, []
    for size in sizes:
        photo, sides, covered = scene(rng, size, rng.uniform(22, 60 if size[1] < 3000 else 160))
        seen = seen_in(photo)
        wrong += (seen - Counter([*sides, covered])).total()
        for id, side in sides.items():
            band = [band for band, least in BANDS.items() if side >= least][-1]
            laid[band] += 1
            read[band] += id in seen
        if size[1] == 3000:
            gray = cv2.imdecode(np.frombuffer(photo, np.uint8), cv2.IMREAD_GRAYSCALE)
            default = seconds(cv2.aruco.ArucoDetector(DICTIONARY).detectMarkers, gray)
            times.append((seconds(seen_in, photo), default))

    for band in filter(laid.get, BANDS):
        print(f"{band:>15}: {read[band]:,} of {laid[band]:,} read, {read[band] / laid[band]:.2%}")
    share = sum(read[band] for band in LARGE) / sum(laid[band] for band in LARGE)
    print(f"Read at 24 px and more: {share:.2%} (target: 99.5%)")
    print(f"Wrong or phantom: {wrong} among {laid.total():,} cards (target: none in 10,000)")
    ratios = [ours / default for ours, default in times]
    if times:
        ours, default = map(median, zip(*times, strict=True))
        print(f"12 megapixels: {ours:.2f} s with decoding; a default pass without it, {default:.2f} s")
        print(f"Times a default pass: median {median(ratios):.1f}, worst {max(ratios):.1f} (target: 4)")
    return int(share < 0.995 or wrong > 0 or max(ratios, default=0) > 4)


if __name__ == "__main__":
    sys.exit(main())
