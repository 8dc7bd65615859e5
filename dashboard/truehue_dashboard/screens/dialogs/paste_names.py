"""Asks which player each name in a paste is. A choice holds for the game's later pastes too."""

from collections.abc import Sequence

import streamlit as st

from truehue.game.model import Game
from truehue.game.seating import group_label
from truehue.reading.names import Likeness
from truehue.reading.pasting.lines import digest
from truehue.reading.pasting.proposal import Proposal
from truehue.reading.pasting.speakers import Choice, Newcomer, Speaker
from truehue.text import folded, quoted, shortened
from truehue.words import _, ngettext
from truehue_dashboard.stage.html import as_markdown

_MOST_ASKED = 20
_MOST_CORRECTED = 40
_CHOICES = "paste-choices"
_ASKED = "paste-asked"
_ADD_ALL = "paste-add-all"


def forget() -> None:
    """Drop the choices that were made in an earlier opening of the dialog."""
    st.session_state.pop(_CHOICES, None)
    st.session_state.pop(_ASKED, None)


def chosen(proposal: Proposal) -> dict[str, Choice]:
    """The choices made so far, by name. `proposal` must be the one without any choice."""
    choices: dict[str, Choice] = st.session_state.setdefault(_CHOICES, {})
    if st.session_state.get(_ADD_ALL):
        strangers = _strangers(proposal.speakers)
        choices.update({each.name: Newcomer() for each in strangers if each.name not in choices})
    return choices


def _strangers(speakers: Sequence[Speaker]) -> list[Speaker]:
    return [each for each in speakers if not (each.is_settled or each.players)]


def ask(proposal: Proposal) -> None:
    """Ask about each unsettled name. An answered question stays, so that a mistake can be put right."""
    asked = [each for each in proposal.speakers if not each.is_settled or _was_asked(proposal, each)]
    waiting = [each for each in asked if not each.is_settled]
    shown = asked if len(asked) <= _MOST_ASKED else waiting[:_MOST_ASKED]
    strangers = len(_strangers(waiting))
    if strangers > 1 and proposal.game.settings.grouping == "room":
        label = ngettext("Add {count} new name as a player", "Add {count} new names as players", strangers)
        st.button(label, key=_ADD_ALL, type="primary")
    with st.container(horizontal=True):
        for speaker in shown:
            _choose(proposal.game, speaker, "ask")
    if waiting:
        st.caption(
            ngettext(
                "{count} name is not settled, so its answers stay out.",
                "{count} names are not settled, so their answers stay out.",
                len(waiting),
            )
        )


def _was_asked(proposal: Proposal, speaker: Speaker) -> bool:
    """Whether this name was settled in a box of its own, and not by the button for all new names."""
    return speaker.name in proposal.chosen and f"paste-ask-{speaker.name}" in st.session_state.get(_ASKED, ())


def correct(proposal: Proposal) -> None:
    """Offer to correct the names that were matched by their likeness, or in an earlier paste."""
    game = proposal.game
    settled = [
        each
        for each in proposal.speakers
        if each.is_settled and not _was_asked(proposal, each)
        if each.likeness < Likeness.SPELLING or digest(each.name) in game.pasted_names
    ]
    with st.container(horizontal=True):
        for speaker in settled[:_MOST_CORRECTED]:
            _choose(game, speaker, "correct")


def _choose(game: Game, speaker: Speaker, place: str) -> None:
    options = _options(game, speaker)
    labels = list(options)
    key = f"paste-{place}-{speaker.name}"

    def keep() -> None:
        st.session_state.setdefault(_ASKED, set()).add(key)
        choices = st.session_state.setdefault(_CHOICES, {})
        if (label := st.session_state[key]) is None:
            choices.pop(speaker.name, None)
        else:
            choices[speaker.name] = options[label]

    settled = (label for label in labels if speaker.is_settled and options[label] == speaker.choice)
    st.session_state[key] = next(settled, None)
    question = _("Who is {name}?", name=quoted(shortened(speaker.name, 40)))
    st.selectbox(
        as_markdown(question), labels, None, key=key, on_change=keep, placeholder=_("Choose"), width=250
    )


def _options(game: Game, speaker: Speaker) -> dict[str, Choice]:
    """Who a name could be, by label, with the likeliest first."""
    options: dict[str, Choice] = {game.by_id[id].name: id for id in speaker.players}
    for group in sorted(game.groups, key=lambda group: len(game.groups[group])) or [None]:
        label = _("A new player: {group}", group=group_label(game, group)) if group else _("A new player")
        options[label] = Newcomer(group)
    options[_("Leave out")] = None
    return options | {each.name: each.id for each in sorted(game.players, key=lambda each: folded(each.name))}
