"""Enter answers from a call's chat or a form, once the facilitator has seen how they were understood."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from truehue import limits
from truehue.reading.grid import Source
from truehue.reading.pasting.lines import Transcript
from truehue.reading.pasting.proposal import Offer, Proposal, propose
from truehue.reading.pasting.reading import is_a_form, read_paste
from truehue.reading.results.loading import preview_results
from truehue.text import listing, tidy
from truehue.words import _, ngettext
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import EnterAtOnce, OpenDialog
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.screens import column_uses
from truehue_dashboard.screens.components.paste_box import paste_box
from truehue_dashboard.screens.dialogs import paste_names, paste_preview
from truehue_dashboard.screens.dialogs.sending import send
from truehue_dashboard.screens.navigation import errors_shown
from truehue_dashboard.stage.html import as_markdown


def show(handler: CommandHandler, now: Situation) -> None:
    game, current = now.game, now.window.dialog_round
    if current not in game.rounds:
        st.write(_("This round is no longer in the game. Close this, and press Paste on a board."))
        return
    if "paste-box" not in st.session_state:  # the dialog has just been opened
        paste_names.forget()
        st.session_state.pop(paste_preview.PICKS, None)
    left, right = st.columns([2, 3], gap="medium")
    below = st.container()
    with left:
        pasted, is_veiled = _take(now)
    with right, st.container(gap="xsmall"), errors_shown():
        if not pasted:
            _invite(current)
            return
        if is_a_form(pasted, game):
            with below, st.expander(_("Correct the columns")):
                preview = partial(preview_results, palette=game.palette)
                pasted = column_uses.choose(handler.folder, pasted, preview, has_rounds=True)
        new_key = f"paste-all-new-{hash(pasted)}"
        transcript = read_paste(pasted, game, current, all_new=bool(st.session_state.get(new_key)))
        if not transcript.lines:
            st.write(_("There is no answer in this. Copy the messages together with their names."))
            return
        with left:
            below_the_box = st.container()
        # A click counts only for what was on the screen: other text or a changed game is another button.
        shown = f"{hash(pasted)}-{now.history.latest and now.history.latest.number}"
        proposal = _settled(now, transcript)
        top = st.container(gap="xsmall")
        paste_names.ask(proposal)
        answers, in_doubt = paste_preview.answers(
            proposal, transcript.notes, now.stage.revealed, is_veiled=is_veiled
        )
        _pasted_before(proposal, new_key)
        with st.expander(_("Correct a name, or leave an answer out")):
            answers = paste_preview.without_some(proposal, answers)
            paste_names.correct(proposal)
        with below_the_box:
            paste_preview.unread(proposal, is_veiled=is_veiled)
        left_out = [*(each.name for each in proposal.speakers if not each.is_settled), *in_doubt]
        with top:
            _offer(handler, proposal, answers, left_out, current, shown)


def _take(now: Situation) -> tuple[Source | None, bool]:
    """Draw the box and the field for a file. Return what was given, and whether to hide its answers."""
    box = st.container()
    is_veiled = now.must_hide_any_round and not st.toggle(_("Show the answers"))
    with box:
        text = paste_box(veiled=is_veiled)
    with st.expander(_("Or choose a file")):
        file = st.file_uploader(
            _("A saved chat, or a sheet of responses"), max_upload_size=limits.SHEET_MEGABYTES
        )
    if file and text.strip():
        st.caption(_("The file is read, and the pasted text is not."))
    if file:
        return Source(tidy(file.name), file.getvalue()), is_veiled
    return Source.pasted(text) if text.strip() else None, is_veiled


def _invite(current: int) -> None:
    st.subheader(_("Round {round}", round=current))
    st.write(_("Copy the whole chat, and paste it here with Ctrl+V. Only what is new will count."))
    st.write(_("You will see what was understood before anything is entered."))


def _settled(now: Situation, transcript: Transcript) -> Proposal:
    """Propose entries from the transcript, with the names that the user has settled so far."""
    game, current = now.game, now.window.dialog_round
    proposal = propose(game, transcript, current, {})
    chosen = paste_names.chosen(proposal)
    return propose(game, transcript, current, chosen) if chosen else proposal


def _pasted_before(proposal: Proposal, key: str) -> None:
    if proposal.old:
        st.caption(
            ngettext(
                "{count} answer was pasted before, and is left out.",
                "{count} answers were pasted before, and are left out.",
                proposal.old,
            )
        )
    if proposal.old or st.session_state.get(key):
        st.checkbox(_("All of this is new: people gave the same answers again"), key=key)


def _offer(
    handler: CommandHandler,
    proposal: Proposal,
    answers: Sequence[Offer],
    left_out: Sequence[str],
    current: int,
    shown: str,
) -> None:
    count = len(answers)
    label = ngettext("Enter {count} answer", "Enter {count} answers", count)
    if left_out:
        label = ngettext(
            "Enter {answers}, and leave {count} name out",
            "Enter {answers}, and leave {count} names out",
            len(left_out),
            answers=count,
        )
    is_pressed = st.button(
        label if answers else _("Nothing to enter"),
        type="secondary" if left_out else "primary",
        disabled=not answers,
        key=f"paste-{shown}",
    )
    game, answered = proposal.game, {offer.who for offer in proposal.offers if offer.round == current}
    round = game.rounds[current]
    if open := [each.name for each in game.players if not (round.entry(each).done or each.id in answered)]:
        st.caption(
            as_markdown(
                _("No answer in round {round} from {names}.", round=current, names=listing(open, 120))
            )
        )
    if is_pressed and answers:
        events = tuple(proposal.events(answers))
        notice = ngettext(
            "{count} answer is entered. Undo takes it back.",
            "{count} answers are entered. Undo takes them back.",
            count,
        )
        if left_out:
            notice += " " + _("Left out: {names}. Paste again to add them.", names=listing(left_out, 60))
        handler.do(OpenDialog(None))  # first, since any later command would wipe the notice
        send(handler, EnterAtOnce(events, notice))
