"""The home screen: carry on with the last game, or start something."""

import secrets
from random import Random

import streamlit as st
from markupsafe import Markup

from truehue.game import setup
from truehue.game.model import Game
from truehue.game.records import Kind, Settings
from truehue.game.rulebook import RULES
from truehue.game.stage import Stage, for_reveal
from truehue.game.ways import WAYS
from truehue.prompts import built_in
from truehue.rules.palette import STANDARD, standard
from truehue.storage import class_files
from truehue.storage.folder import Folder
from truehue.storage.summaries import prompts_seen
from truehue.words import _
from truehue_dashboard.screens import class_buttons, languages, saved_games
from truehue_dashboard.screens.demo import demo_game
from truehue_dashboard.screens.navigation import errors_shown, go_to
from truehue_dashboard.stage.html import as_markdown, tag
from truehue_dashboard.startup import single_instance


def show(folder: Folder) -> None:
    if st.session_state.get("quit"):
        _say_goodbye(folder)
        return
    with st.container(key="home", gap="xsmall"):
        with errors_shown():
            folder.make()
        _choices(folder)
        # Not as Markdown, whose escapes would be copied with the path.
        st.html(tag("p.where", _("Games are saved in {folder}", folder=folder.path)))


def _say_goodbye(folder: Folder) -> None:
    with st.container(key="goodbye"):
        st.title("truehue")
        st.write(_("truehue has quit, and everything is saved. You can close this window."))
    single_instance.ask_to_quit(folder, st.get_option("server.port"))


def _choices(folder: Folder) -> None:
    with st.container(gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.title("truehue", width="stretch")
            languages.buttons(folder)
            st.button(_("Quit"), key="quit")
        st.write(_("Play with cards, slips or hands. It keeps the score, and puts the reveal on the wall."))
    swatches = Markup().join(Markup('<i style="background:{}"></i>').format(color.hex) for color in STANDARD)
    st.html(Markup('<div class="swatches">{}</div>').format(swatches))
    if last := next(folder.summaries(), None):
        text = _("Carry on: {game}", game=as_markdown(saved_games.label(last)))
        if st.button(text, type="primary", width="stretch", key="carry-on"):
            go_to(game=last.id)
    _classes(folder)
    pitches: dict[Kind, str] = {
        "colorful": _("Match the group’s color for a subject."),
        "true-colors": _("Guess how the group voted about you."),
    }
    for column, (kind, pitch) in zip(st.columns(2, border=True), pitches.items(), strict=True):
        column.subheader(RULES[kind].name)
        column.write(pitch)
        with column.container(horizontal=True, gap="xsmall"):
            if st.button(_("Start {game}", game=RULES[kind].name), type="secondary" if last else "primary"):
                go_to(screen="setup", kind=kind, form=secrets.token_hex(4))
            if "hands" in WAYS[kind] and st.button(
                _("Hands up"), help=_("Start at once, with no names and nothing to print")
            ):
                go_to(game=folder.add(_hands_up(folder), Stage()))
            if st.button(_("Demo"), key=f"demo-{kind}"):
                go_to(game=folder.add(*for_reveal(demo_game(kind))))
    screens = {
        "open_file": _("Open a file"),
        "past_games": _("Past games"),
        "compare": _("Compare groups"),
        "packs": _("Your own prompts"),
        "print_cards": _("Print cards"),
    }
    with st.container(horizontal=True):
        for screen, text in screens.items():
            if st.button(text, width="stretch"):
                go_to(screen=screen)


def _classes(folder: Folder) -> None:
    saved, _faults = class_files.load_all(folder)
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        class_buttons.offer(saved, screen="setup", form=secrets.token_hex(4))
        if saved:
            st.space("stretch")
        if st.button(_("My classes") if saved else _("Add a class")):
            class_buttons.edit(saved[0] if saved else None)
        if not saved:
            st.caption(_("Save its names once, and every later game takes three clicks."), width="content")


def _hands_up(folder: Folder) -> Game:
    """A game that needs no set-up, with subjects that the last games did not have."""
    settings, pack = setup.with_way("colorful", Settings(), "hands"), built_in()[0]
    seen = prompts_seen(saved_games.recent(folder.summaries()))
    rounds = setup.usual_rounds("colorful", 0, len(STANDARD), settings)
    return setup.with_rounds(
        setup.seated_game("colorful", [], settings, standard()), rounds, pack, seen, Random()
    )
