"""What `truehue.score` returns."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from truehue.game.model import Game
from truehue.results import sentences
from truehue.results.findings import find
from truehue.results.outcomes import Scored
from truehue.results.warnings import warnings

if TYPE_CHECKING:
    import pandas as pd


class Results:
    """A scored game, from `truehue.score`. Each of its tables is a fresh DataFrame."""

    def __init__(self, scored: Scored) -> None:
        self._scored = scored

    @property
    def standings(self) -> pd.DataFrame:
        """`table`, `name`, `points`, `rank`, and `possible` with Teams. No rows after a cooperative win."""
        from truehue.results import frames

        return frames.standings(self._scored)

    @property
    def rounds(self) -> pd.DataFrame:
        """`table`, `round`, `prompt`, `verdict`, `leaders`, their `count`, and the `total` counted."""
        from truehue.results import frames

        return frames.rounds(self._scored)

    @property
    def plays(self) -> pd.DataFrame:
        """A row for each player present in each round: what they played, and the `points` for it.

        A show of hands has a row for each `color` instead, with its `count`.
        """
        from truehue.results import frames

        return frames.plays(self._scored)

    @property
    def ties(self) -> pd.DataFrame:
        """A row for each side of each tie: its `leader`, `count`, `players`, and the `winners` had it won."""
        from truehue.results import frames

        return frames.ties(self._scored)

    @property
    def findings(self) -> pd.DataFrame:
        """Things to talk about: `topic`, `title`, `sentence`. `charts.finding` draws a row's picture."""
        from truehue.results import frames

        return frames.findings(find(self._scored))

    @property
    def winners(self) -> list[str]:
        """The players or teams who won, table after table."""
        return (
            [name for table in self._scored.tables for name in table.winners] if self._scored.played else []
        )

    @property
    def warnings(self) -> list[str]:
        """The rules that were broken, and the rounds that were left out."""
        return warnings(self._scored)

    def __repr__(self) -> str:
        return f"<Results of {self._scored.game.rules.name}: {sentences.winners_of_all(self._scored)}>"

    def _repr_html_(self) -> str:
        rounds = self.rounds
        rounds["leaders"] = rounds["leaders"].str.join(", ")
        tables = (frame.dropna(axis="columns", how="all") for frame in (self.standings, rounds))
        parts = [
            f"<h3>{escape(sentences.winners_of_all(self._scored))}</h3>",
            *(frame.to_html(index=False, max_rows=30, na_rep="") for frame in tables if len(frame)),
            "<ul>",
            *(f"<li>{escape(line)}</li>" for line in (*self.findings["sentence"], *self.warnings)),
            "</ul>",
        ]
        # Without these classes, a notebook would typeset whatever stands between two dollar signs.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def score(game: Game, *, beside: Game | None = None) -> Results:
    """Score the rounds that are wholly entered.

    With `beside`, another group's game of Colorful, the findings compare the subjects that both played.
    """
    for given in (game, beside or game):
        if not isinstance(given, Game):
            raise TypeError(f"score() takes a Game from truehue.load(), not a {type(given).__name__}.")
    return Results(Scored(game, (beside,) if beside else ()))
