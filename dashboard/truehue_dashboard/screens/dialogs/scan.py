"""Enter a round from photos of printed cards. A picture is read, and let go."""

from collections.abc import Mapping, Sequence

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from truehue import limits
from truehue.errors import InputError
from truehue.game.waiting import missing
from truehue.paper.filing import file_readings
from truehue.text import listing
from truehue.words import _, ngettext
from truehue_dashboard.commands import EnterAtOnce, OpenDialog
from truehue_dashboard.components import mount
from truehue_dashboard.components.markup import plain
from truehue_dashboard.console import Situation
from truehue_dashboard.desk import asking
from truehue_dashboard.door import Door
from truehue_dashboard.screens.dialogs.sending import send
from truehue_dashboard.screens.navigation import warn

_PROBLEMS_SHOWN = 8


def show(door: Door, now: Situation) -> None:
    state = st.session_state
    left, right = st.columns([3, 2])
    with left:
        pictures = _take_pictures(state.setdefault("shots", 0))
    if pictures:
        state["scanned"] = _enter(door, pictures)
        state["shots"] += 1
        st.rerun()
    with right:
        if state["camera"]:
            mount.camera_note()
        filled, problems = state.get("scanned", (None, []))
        if filled == {}:
            st.subheader(_("No new card entered"))
        for number, cards in sorted((filled or {}).items()):
            st.subheader(
                ngettext(
                    "{count} new card entered in round {round}",
                    "{count} new cards entered in round {round}",
                    cards,
                    round=number,
                )
            )
        st.write(plain(_still_missing(now)))
        if st.button(_("Back to the board"), type="primary"):
            send(door, OpenDialog(None))
        warn(problems[:_PROBLEMS_SHOWN])
        if more := len(problems[_PROBLEMS_SHOWN:]):
            warn([ngettext("And {count} more.", "And {count} more.", more)])
        st.caption(_("Pictures add up. None is stored, and none leaves this laptop."))


def _take_pictures(shot: int) -> list[UploadedFile]:
    """A new `shot` empties the widgets, which lets the pictures go."""
    if st.toggle(_("Use the camera"), key="camera"):
        still = st.camera_input(
            _("Camera"), key=f"still-{shot}", label_visibility="collapsed", resolution="1080p"
        )
        return [still] if still else []
    return st.file_uploader(
        _("Photos of the printed cards, face up"),
        accept_multiple_files=True,
        max_upload_size=limits.PHOTO_MEGABYTES,
        key=f"photos-{shot}",
    )


def _still_missing(now: Situation) -> str:
    game = now.wall_game
    players = [player for table in game.tables.values() for player in missing(game, now.step, table)]
    if not players:
        return _("Everybody is in.")
    if asking.hides_counts(now):  # whoever has no count yet may have no votes
        return _("Round {round} is not all in yet.", round=now.step.round)
    names = listing([player.name for player in players], 200)
    return _("Still missing in round {round}: {names}.", round=now.step.round, names=names)


def _enter(door: Door, pictures: Sequence[UploadedFile]) -> tuple[Mapping[int, int], list[str]]:
    """All the pictures together are one step to undo. One that cannot be read costs only itself."""
    from truehue.paper.photos import read_photo

    readings, problems = [], []
    for picture in pictures:
        name = _("The camera’s picture") if picture.name.startswith("camera-input") else picture.name
        try:
            readings.append(read_photo(name, picture.getvalue()))
        except InputError as error:
            problems.append(str(error))
    try:
        now = door.look()[0]  # reading took a while, and keys may have come in
        table = asking.focus(now).group if now.game.settings.grouping == "tables" else None
        is_secret = now.is_secret and not now.two_windows
        filing = file_readings(now.wall_game, readings, now.step.round, table, secret=is_secret)
        door.do(EnterAtOnce(filing.events))
    except InputError as error:
        return {}, [_("Nothing was saved. {why}", why=error)]
    return {number: cards for number, cards in filing.filled.items() if cards}, [*problems, *filing.problems]
