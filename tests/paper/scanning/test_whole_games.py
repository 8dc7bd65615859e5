"""From the kit's PDF, through pictures, to the scores."""

import numpy as np
import pypdfium2

from tests.games import COLOR, colorful, true_colors
from tests.paper.scanning.scenes import Camera, cut, encoded, photograph, rendered
from truehue.game.events import replay
from truehue.paper.printing import make_pdf
from truehue.paper.printing.kit import Kit
from truehue.paper.scanning.cards_to_entries import entries_from_cards
from truehue.paper.scanning.photos import read_photo
from truehue.results.scoring import score


def cut_out(kit):
    """The cards of every sheet after the first page."""
    document = pypdfium2.PdfDocument(make_pdf(kit))
    return [cut(rendered(document, page)) for page in range(1, len(document))]


def standings(game, desks):
    rng = np.random.default_rng(0)
    cameras = (Camera(marker=45, tilt=30, mirrored=mirrored) for mirrored in (False, True) * len(desks))
    photos = [encoded(photograph(desk, next(cameras), rng)[0]) for desk in desks]
    filing = entries_from_cards(game, [read_photo("a.jpg", photo) for photo in photos], 1, None, secret=False)
    assert filing.problems == ()
    table = score(replay(filing.events, game)).standings
    return {row["name"]: (row["points"], row["rank"]) for row in table.to_dict("records")}


def test_colorful():
    *hands, rounds = cut_out(Kit("colorful", 4, "letter", "color"))
    played = ["Blue Blue Green Sky", "Red Red Black Black", "Gold White Gold Gold"]
    desks = [
        [label, *(hand[COLOR[color]] for hand, color in zip(hands, colors.split(), strict=True))]
        for label, colors in zip(rounds, played, strict=False)
    ]
    game = colorful(dict.fromkeys(("Ana", "Bo", "Cy", "Di"), "? ? ?"))
    assert standings(game, desks) == {"Ana": (2, 1), "Bo": (1, 2), "Cy": (1, 2), "Di": (1, 2)}


def test_true_colors_at_two_tables():
    *hands, labels = cut_out(Kit("true-colors", 7))
    # A hand is its place card, three guesses, and two votes for each other player in order.
    most, some, none = 1, 2, 3
    played = [(some, 4, 5), (most, 4, 5), (none, 4, 6), (some, 6, 7)]  # 3, 5, 0 and 0 votes
    played += [(most, 4, 6), (most, 4, 5), (some, 4, 6)]  # 3, 2 and 1
    laid = [[hand[card] for card in cards] for hand, cards in zip(hands, played, strict=True)]
    desks = [
        [labels[0], table, *(card for cards in players for card in cards)]
        for table, players in ((labels[12], laid[:4]), (labels[13], laid[4:]))
    ]
    groups = {"Table 1": "Ana Bo Cy Di", "Table 2": "Ed Flo Gus"}
    game = true_colors(dict.fromkeys(" ".join(groups.values()).split(), "?"), groups=groups)
    first = {"Ana": (1, 3), "Bo": (3, 1), "Cy": (3, 1), "Di": (0, 4)}
    assert standings(game, desks) == first | {"Ed": (3, 1), "Flo": (0, 3), "Gus": (1, 2)}
