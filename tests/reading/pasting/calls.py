"""Games to paste into, and a facilitator who accepts whatever is ticked."""

from tests.games import colorful
from truehue.game.events import replay
from truehue.reading.grid import Source
from truehue.reading.pasting.proposal import propose
from truehue.reading.pasting.reading import read_paste


def room(*names, rounds=4, **settings):
    return colorful(dict.fromkeys(names, "? " * rounds), cards_return=True, **settings)


def transcript(game, pasted, round=1, **options):
    source = Source("file", pasted) if isinstance(pasted, bytes) else Source.pasted(pasted)
    return read_paste(source, game, round, **options)


def proposed(game, pasted, round=1, chosen=None, **options):
    return propose(game, transcript(game, pasted, round, **options), round, chosen or {})


def paste(game, pasted, round=1, chosen=None, **options):
    proposal = proposed(game, pasted, round, chosen, **options)
    return replay(proposal.events([offer for offer in proposal.offers if not offer.doubt]), game)


def board(game, round=1):
    cards = {player.name: game.rounds[round].entry(player).colors for player in game.players}
    return {name: "+".join(game.palette[c].name for c in colors) for name, colors in cards.items() if colors}


def understood(game, text):
    return board(paste(game, text))


def to_click(game, text, round=1):
    """The colors that are offered for each name that is asked about."""
    offers = (offer for offer in proposed(game, text, round).offers if offer.doubt)
    return {each.written: " ".join(game.palette[color].name for color in each.colors) for each in offers}
