"""Set-up: variants and house rules. Each starts at the rules' default."""

import streamlit as st

from truehue.game.model import KINDNESS_FROM, Grouping, Kind, Settings
from truehue.rules.true_colors import Ties
from truehue_dashboard.screens.drafts import Draft

_TIES: dict[Ties, str] = {"shared": "All who tie got “most”", "nobody": "All who tie got “some”"}
_KINDNESS = {None: f"From {KINDNESS_FROM} players", True: "On", False: "Off"}


def choose_ties(default: Ties, key: str | None = None) -> Ties:
    label = "A tie for the highest count (a ruling: the rules are silent)"
    return st.radio(label, _TIES, list(_TIES).index(default), _TIES.__getitem__, key, horizontal=True)


def _choose_kindness(default: bool | None, key: str) -> bool | None:
    label, settings = "Kind: nobody is last on the wall", list(_KINDNESS)
    texts = list(_KINDNESS.values())
    chosen = st.radio(label, texts, settings.index(default), key=key, horizontal=True)
    return settings[texts.index(chosen)]


def take_from(draft: Draft, settings: Settings) -> None:
    draft.values.update(
        double=settings.double,
        cards_return=settings.cards_return,
        reveal_each_round=settings.reveal_each_round,
        ties=settings.ties,
        kindness=settings.kindness,
    )


def choose(draft: Draft, kind: Kind, grouping: Grouping) -> Settings:
    left, right = st.columns([3, 2])
    with right:
        kindness = draft.field("kindness", None, _choose_kindness)
    with left:
        played = draft.toggle("already_played", "We have already played: go straight to the entry")
        if kind == "true-colors":
            ties = draft.field("ties", Settings().ties, choose_ties)
            return Settings(grouping, ties=ties, already_played=played, kindness=kindness)
        return Settings(
            grouping,
            double=draft.toggle("double", "Double Colors: two cards a round"),
            cards_return=draft.toggle("cards_return", "House rule: cards return to the hand"),
            reveal_each_round=draft.toggle("reveal_each_round", "House rule: reveal after each round"),
            already_played=played,
            kindness=kindness,
        )
