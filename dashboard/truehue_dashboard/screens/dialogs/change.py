"""Real life, without starting over."""

from dataclasses import replace
from random import Random

import streamlit as st

from truehue.exports import file_name
from truehue.game import changes
from truehue.game.events import Event, PromptSet, RoundSkipped, SettingsChosen, replay
from truehue.game.model import Game
from truehue.game.steps import Step, is_laying, steps
from truehue.game.view import View, go
from truehue.results.differences import unchecked_counts
from truehue.results.sentences import topic
from truehue.sheets.writing import blank_sheet
from truehue.text import as_prompt
from truehue_dashboard.components.download import download_button
from truehue_dashboard.components.markup import plain
from truehue_dashboard.keys.moving import to_round
from truehue_dashboard.screens.dialogs import change_players
from truehue_dashboard.screens.dialogs.sitting import Sitting
from truehue_dashboard.screens.setup.variants import choose_ties


def show(sitting: Sitting) -> None:
    if sitting.is_asking():
        return
    _rounds(sitting)
    change_players.one_player(sitting)
    left, right = st.columns(2)
    with left:
        change_players.latecomer(sitting)
    with right:
        _prompt(sitting)
    _settings(sitting)


def _rounds(sitting: Sitting) -> None:
    game, number = sitting.game, sitting.view.step.round
    pack = next((pack for pack in sitting.folder.packs()[0] if pack.name == game.settings.pack), None)

    def label(number: int) -> str:
        seen = number in sitting.view.revealed
        return f"Round {number}" + (f": {plain(topic(game, game.rounds[number]))}" if seen else "")

    def ended(game: Game, view: View) -> tuple[list[Event], View]:
        events = changes.end_now(game, view.step)
        shorter = replay(events, game)
        boards = (step for step in steps(shorter) if not is_laying(shorter, step))
        laying = changes.is_still_laying(game, view.step)
        return events, go(shorter, view, next(boards) if laying else Step("results"))

    def one_more(game: Game, view: View) -> tuple[list[Event], View]:
        events = changes.one_more(game, view.step, pack, Random())
        longer = replay(events, game)
        if view.step.phase == "results":
            view = to_round(longer, view, max(longer.rounds))
        done = f"Round {max(longer.rounds)} is added. {changes.side_effect(game, longer)}"
        return events, replace(view, panel="", notice=f"{done.strip()} Undo takes it back.")

    with st.container(horizontal=True):
        if number and st.button(f"Skip round {number}"):
            sitting.record(lambda game: changes.skip(game, [number]), f"Round {number} is skipped.")
        if sitting.view.step.phase != "results" and st.button("End the game now"):
            sitting.ask_first(ended, unchecked_counts(game, sitting.view.revealed))
        if st.button("One more round"):
            sitting.change(one_more)
        skipped = [
            number for number in game.all_rounds if number not in game.rounds and number < max(game.rounds)
        ]
        if skipped and (
            back := st.menu_button("Bring a skipped round back", skipped, format_func="Round {}".format)
        ):
            sitting.record(lambda game: [RoundSkipped(back, skipped=False)], f"Round {back} is back.")
        if wanted := st.menu_button("Correct a card in…", game.rounds, format_func=label):
            sitting.look(lambda view: to_round(game, view, wanted))


def _prompt(sitting: Sitting) -> None:
    game, number = sitting.game, sitting.view.step.round
    if not number:
        return
    with st.form("prompt", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        text = st.text_input(
            f"The {game.words.prompt} of round {number}", game.rounds[number].prompt or "", autocomplete="off"
        )
        corrected = st.form_submit_button("Correct")
    if corrected:
        sitting.record(
            lambda game: [PromptSet(number, as_prompt(text) or None)],
            f"The {game.words.prompt} is corrected.",
        )


def _settings(sitting: Sitting) -> None:
    game, kindness = sitting.game, sitting.game.kindness
    if game.kind == "true-colors" and (ties := choose_ties(game.settings.ties)) != game.settings.ties:
        sitting.record(
            lambda game: [SettingsChosen(replace(game.settings, ties=ties))], "Ties are scored the other way."
        )
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.toggle("Kind: nobody is last or left out on the wall", kindness, width="stretch") != kindness:
            done = f"Kindness is {'off' if kindness else 'on'}."
            sitting.record(lambda game: [SettingsChosen(replace(game.settings, kindness=not kindness))], done)
        download_button("Blank sheet", file_name(game, "blank sheet", ".xlsx"), lambda: blank_sheet(game))
        if st.button("Print cards"):
            sitting.look(lambda view: replace(view, panel="print"))
