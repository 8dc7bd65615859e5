"""Enter a round from photos of printed cards. A picture is read, and let go."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from truehue import limits
from truehue.errors import InputError
from truehue.game.events import Event
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.game.view import View, is_secret
from truehue.game.waiting import missing
from truehue.paper.filing import file_readings
from truehue.text import counted, listing
from truehue_dashboard import desk
from truehue_dashboard.components import mount
from truehue_dashboard.components.markup import plain
from truehue_dashboard.keys import cursor
from truehue_dashboard.screens.dialogs.sitting import Sitting
from truehue_dashboard.screens.navigation import warn

_PROBLEMS_SHOWN = 8


def show(sitting: Sitting) -> None:
    game, view, state = for_the_wall(sitting.game), sitting.view, st.session_state
    shot = state.setdefault("shots", 0)  # a new key empties the widgets, which lets the pictures go
    left, right = st.columns([3, 2])
    with left:
        pictures: list[UploadedFile] = []
        if st.toggle("Use the camera", key="camera"):
            still = st.camera_input(
                "Camera", key=f"still-{shot}", label_visibility="collapsed", resolution="1080p"
            )
            pictures = [still] if still else []
        else:
            pictures = st.file_uploader(
                "Photos of the printed cards, face up",
                accept_multiple_files=True,
                max_upload_size=limits.PHOTO_MEGABYTES,
                key=f"photos-{shot}",
            )
    if pictures:
        state["scanned"] = _enter(sitting, pictures)
        state["shots"] += 1
        st.rerun()
    with right:
        if state["camera"]:
            mount.camera_note()
        filled, problems = state.get("scanned", (None, []))
        if filled == {}:
            st.subheader("No new card entered")
        for number, cards in sorted((filled or {}).items()):
            st.subheader(f"{counted(cards, 'new card')} entered in round {number}")
        names = [player.name for table in game.tables.values() for player in missing(game, view.step, table)]
        st.write(
            plain(f"Still missing in round {view.step.round}: {listing(names, 200)}.")
            if names
            else "Everybody is in."
        )
        if st.button("Back to the board", type="primary"):
            state.pop("scanned", None)
            sitting.look(lambda view: replace(view, panel=""))
        more = len(problems) - _PROBLEMS_SHOWN
        warn([*problems[:_PROBLEMS_SHOWN], *([f"And {more} more."] if more > 0 else [])])
        st.caption("Pictures add up. None is stored, and none leaves this laptop.")


def _enter(sitting: Sitting, pictures: Sequence[UploadedFile]) -> tuple[Mapping[int, int], list[str]]:
    """All the pictures together are one step to undo. One that cannot be read costs only itself."""
    from truehue.paper.photos import read_photo

    readings, problems = [], []
    filled: dict[int, int] = {}
    for picture in pictures:
        name = "The camera’s picture" if picture.name.startswith("camera-input") else picture.name
        try:
            readings.append(read_photo(name, picture.getvalue()))
        except InputError as error:
            problems.append(str(error))

    def file(game: Game, view: View) -> tuple[Sequence[Event], View]:
        table = cursor.near(game, view).group if game.settings.grouping == "tables" else None
        filing = file_readings(
            for_the_wall(game), readings, view.step.round, table, secret=is_secret(game, view)
        )
        filled.update({number: cards for number, cards in filing.filled.items() if cards})
        problems.extend(filing.problems)
        return filing.events, view

    try:
        desk.change(sitting.folder.open(sitting.game_id), file)
    except InputError as error:
        return {}, [f"Nothing was saved. {error}"]
    return filled, problems
