"""The dialog that changes a running game: its rounds, prompts, players and settings."""

import streamlit as st

from truehue.exports import file_name
from truehue.exports.sheets import blank_sheet
from truehue.results.sentences import topic
from truehue.words import _, ngettext
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.dialogs import change_players, game_prompts
from truehue_dashboard.screens.dialogs.sending import send
from truehue_dashboard.screens.setup.house_rules import choose_ties
from truehue_dashboard.stage.html import as_markdown

_MOST_LINES = 6


def show(handler: CommandHandler, now: Situation) -> None:
    if now.window.question:
        _question(handler, now.window.question)
        return
    if now.window.asked == c.SeePrompts():
        game_prompts.show(handler, now)
        return
    _rounds(handler, now)
    if not now.game.rules.has_players:
        _prompt(handler, now)
        return
    change_players.one_player(handler, now)
    left, right = st.columns(2)
    with left:
        change_players.latecomer(handler, now)
    with right:
        _prompt(handler, now)
    _settings(handler, now)


def _question(handler: CommandHandler, lines: tuple[str, ...]) -> None:
    st.subheader(_("Are you sure?"))
    for line in lines[:_MOST_LINES]:
        st.text(line)
    if more := len(lines[_MOST_LINES:]):
        st.write(ngettext("And {count} more like these.", "And {count} more like these.", more))
    with st.container(horizontal=True):
        if st.button(_("No, leave it as it is"), type="primary"):
            send(handler, c.Reply(yes=False))
        if st.button(_("Yes, do it")):
            send(handler, c.Reply(yes=True))


def _rounds(handler: CommandHandler, now: Situation) -> None:
    game, number = now.game, now.window.dialog_round

    def label(number: int) -> str:
        if number not in now.stage.revealed:
            return _("Round {number}", number=number)
        return _(
            "Round {number}: {prompt}",
            number=number,
            prompt=as_markdown(topic(game, game.all_rounds[number])),
        )

    with st.container(horizontal=True):
        if number and st.button(_("Skip round {number}", number=number)):
            send(handler, c.SkipRound(number))
        if now.stage.step.phase != "results" and st.button(_("End the game now")):
            send(handler, c.EndNow())
        if st.button(_("One more round")):
            send(handler, c.OneMoreRound())
        if st.button(_("See the prompts")):
            send(handler, c.SeePrompts())
        skipped = [each for each in game.all_rounds if each not in game.rounds and each < max(game.rounds)]
        if skipped and (back := st.menu_button(_("Bring a skipped round back"), skipped, format_func=label)):
            send(handler, c.RestoreRound(back))
        if wanted := st.menu_button(_("Correct a round…"), game.rounds, format_func=label):
            send(handler, c.GoToRound(wanted))


def _prompt(handler: CommandHandler, now: Situation) -> None:
    if (number := now.window.dialog_round) not in now.game.rounds:
        return
    label = _("The subject of round {number}", number=number)
    if now.game.rules.has_votes:
        label = _("The question of round {number}", number=number)
    with st.form("prompt", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        text = st.text_input(label, now.game.all_rounds[number].prompt or "", autocomplete="off")
        is_corrected = st.form_submit_button(_("Correct"))
    if is_corrected:
        send(handler, c.CorrectPrompt(number, text))


def _settings(handler: CommandHandler, now: Situation) -> None:
    game = now.game
    if game.rules.has_counts and (ties := choose_ties(game.settings.ties)) != game.settings.ties:
        send(handler, c.SetTies(ties))
    with st.container(horizontal=True, vertical_alignment="center"):
        is_kind = st.toggle(_("Kind: nobody is last or left out on the wall"), game.kindness, width="stretch")
        if is_kind != game.kindness:
            send(handler, c.SetKind(is_kind))
        download_button(
            _("Blank sheet"), file_name(game, _("blank sheet"), ".xlsx"), lambda: blank_sheet(game)
        )
        if st.button(_("Print cards")):
            send(handler, c.OpenDialog("print"))
