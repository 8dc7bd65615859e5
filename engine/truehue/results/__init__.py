"""Scoring a game, and all that is said of the result.

`outcomes.Scored` is the scored game, by way of `judges`. `sentences` puts it into words and `pictures` into
bars. `findings`, `awards`, `recap` and `comparison` build on those. `scoring.Results` is the public face.
"""
