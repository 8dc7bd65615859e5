"""Set-up: variants and house rules. Each starts at the rules' default."""

from dataclasses import replace

import streamlit as st

from truehue.game.model import KINDNESS_FROM, Game
from truehue.game.records import Grouping, Kind, Settings, WayName
from truehue.game.rulebook import RULES, rules_for
from truehue.game.ways import WAYS
from truehue.rules.true_colors import Ties
from truehue.words import _, ngettext
from truehue_dashboard.screens.form_memory import FormMemory


def choose_ties(default: Ties, key: str | None = None) -> Ties:
    label = _("A tie for the highest count (a ruling: the rules are silent)")
    texts: dict[Ties, str] = {"shared": _("All who tie got “most”"), "nobody": _("All who tie got “some”")}
    return st.radio(label, texts, list(texts).index(default), texts.__getitem__, key, horizontal=True)


def _choose_kindness(default: bool | None, key: str) -> bool | None:
    by_size = ngettext("From {count} player", "From {count} players", KINDNESS_FROM)
    settings = {by_size: None, _("On"): True, _("Off"): False}
    index = list(settings.values()).index(default)
    return settings[
        st.radio(_("Kind: nobody is last on the wall"), settings, index, key=key, horizontal=True)
    ]


def take_from(form: FormMemory, game: Game) -> None:
    settings = game.settings
    form.values.update(double=settings.double, ties=settings.ties, kindness=settings.kindness)
    if game.way.leaves_a_card:  # the other ways bring these with them
        form.values.update(cards_return=settings.cards_return, reveal_each_round=settings.reveal_each_round)


def choose(form: FormMemory, kind: Kind, grouping: Grouping, way: WayName) -> Settings:
    """Ask for the settings that apply to this game and way of answering."""
    left, right = st.columns([3, 2])
    with left:
        played = form.toggle("already_played", _("We have already played: go straight to the entry"))
    if not rules_for(kind, way).has_players:
        return Settings(already_played=played)
    with right:
        settings = Settings(
            grouping, already_played=played, kindness=form.field("kindness", None, _choose_kindness)
        )
    with left:
        if rules_for(kind, way).has_stars:
            return settings
        if RULES[kind].has_votes:
            return replace(settings, ties=form.field("ties", Settings().ties, choose_ties))
        settings = replace(settings, double=form.toggle("double", _("Double Colors: two cards a round")))
        if not WAYS[kind][way].leaves_a_card:
            return settings
        return replace(
            settings,
            cards_return=form.toggle("cards_return", _("House rule: cards return to the hand")),
            reveal_each_round=form.toggle("reveal_each_round", _("House rule: reveal after each round")),
        )
