"""Set-up's options for the rules. Each starts as these players had it last time, or else as the rules say."""

from dataclasses import replace

import streamlit as st

from truehue.game import setup
from truehue.game.model import KINDNESS_FROM, Game
from truehue.game.records import Grouping, Kind, Settings, WayName
from truehue.game.rulebook import rules_for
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
        st.radio(_("Kind: nobody is last or left out on the wall"), settings, index, key=key, horizontal=True)
    ]


def choose(
    form: FormMemory, kind: Kind, way: WayName, grouping: Grouping, players: int, last: Game | None
) -> Settings:
    """Draw the options that apply to this game and way of answering."""
    rules, before = rules_for(kind, way), last.settings if last else Settings()
    settings = Settings(grouping)
    if rules.plays_colors and rules.has_players:
        settings = replace(settings, double=form.toggle("double", _("Double Colors"), before.double))
        st.caption(_("Everybody plays two colors in each round."))
    if rules.plays_colors and WAYS[kind][way].leaves_a_card:
        settings = _for_cards(form, settings, way, players, before)
    if rules.has_counts:
        settings = replace(settings, ties=form.field("ties", before.ties, choose_ties))
    if rules.has_players:
        settings = replace(settings, kindness=form.field("kindness", before.kindness, _choose_kindness))
    already_played = form.toggle("already_played", _("We have already played"))
    st.caption(_("Go straight to entering the rounds."))
    return setup.with_way(kind, replace(settings, already_played=already_played), way)


def _for_cards(
    form: FormMemory, settings: Settings, way: WayName, players: int, before: Settings
) -> Settings:
    if before.way != way:  # the other ways bring these rules with them
        before = Settings()
    is_a_room = players >= KINDNESS_FROM and not WAYS["colorful"][way].awaits_its_source
    cards_return = form.toggle("cards_return", _("Colors may be used again"), before.cards_return)
    st.caption(_("A house rule. Otherwise a player can use each color only once."))
    at_once = form.toggle(
        "reveal_each_round", _("Reveal after each round"), before.reveal_each_round or is_a_room
    )
    st.caption(_("A house rule. Otherwise all rounds are played first, and then revealed."))
    return replace(settings, cards_return=cards_return, reveal_each_round=at_once)
