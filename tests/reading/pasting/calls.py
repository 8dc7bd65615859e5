"""Games to paste into, and a facilitator who accepts whatever is ticked."""

from tests.games import colorful
from truehue.game.events import replay
from truehue.reading.pasting.proposal import propose
from truehue.reading.pasting.reading import read_text


def room(*names, rounds=4, **settings):
    return colorful(dict.fromkeys(names, "? " * rounds), cards_return=True, **settings)


def enter(game, proposal):
    return replay(proposal.events([answer for answer in proposal.answers if not answer.doubt]), game)


def paste(game, text, round=1, chosen=None, **options):
    return enter(game, propose(game, read_text(text, game), round, chosen, **options))


def board(game, round=1):
    cards = {player.name: game.rounds[round].entry(player).colors for player in game.players}
    return {name: "+".join(game.palette[c].name for c in colors) for name, colors in cards.items() if colors}


def understood(game, text):
    return board(paste(game, text))
