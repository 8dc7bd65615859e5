"""What every dialog over a game has to hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import streamlit as st

from truehue.game.changes import side_effect
from truehue.game.events import Event, replay
from truehue.game.folder import Folder
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.game.view import View
from truehue.results.differences import left_out, news, rescored
from truehue.text import ended, listing
from truehue_dashboard import desk
from truehue_dashboard.screens.navigation import errors_shown

_MOST_LINES = 6


@dataclass(frozen=True)
class Sitting:
    folder: Folder
    game_id: str
    game: Game
    view: View

    def change(self, work_out: desk.Change) -> None:
        """Store a change and show the wall with it. If it is refused, the dialog stays and says why."""
        with errors_shown():
            desk.change(self.folder.open(self.game_id), work_out)
            st.rerun()

    def record(self, events: Callable[[Game], Sequence[Event]], done: str) -> None:
        """One action, which closes the dialog and says what was done."""

        def work_out(game: Game, view: View) -> tuple[Sequence[Event], View]:
            made = events(game)
            after = replay(made, game)
            changed = news(for_the_wall(game), for_the_wall(after), view.revealed)
            said = filter(None, (ended(done), *changed[:2], side_effect(game, after), "Undo takes it back."))
            return made, replace(view, panel="", notice=" ".join(said))

        self.ask_first(work_out)

    def ask_first(self, work_out: desk.Change, doubts: Sequence[str] = ()) -> None:
        """A change that would drop or rescore what is entered waits for a yes."""
        with errors_shown():
            after = replay(work_out(self.game, self.view)[0], self.game)
            if lines := [*doubts, *_consequences(for_the_wall(self.game), for_the_wall(after), self.view)]:
                st.session_state["question"] = lines, work_out
                st.rerun()
            self.change(work_out)

    def is_asking(self) -> bool:
        """Show the question that is waiting, if one is."""
        if "question" not in st.session_state:
            return False
        lines, work_out = st.session_state["question"]
        st.subheader("Are you sure?")
        for line in lines[:_MOST_LINES]:
            st.text(line)
        if len(lines) > _MOST_LINES:
            st.write(f"And {len(lines) - _MOST_LINES} more like these.")
        with st.container(horizontal=True):
            if st.button("No, leave it as it is", type="primary"):
                del st.session_state["question"]
                st.rerun()
            if st.button("Yes, do it"):
                del st.session_state["question"]
                self.change(work_out)
        return True

    def look(self, changed: Callable[[View], View]) -> None:
        self.change(lambda game, view: ((), changed(view)))


def _consequences(before: Game, after: Game, view: View) -> list[str]:
    lines = left_out(before, after)
    if numbers := [str(number) for number in rescored(before, after)]:
        lines.append(
            f"{'Round' if len(numbers) == 1 else 'Rounds'} {listing(numbers)} would be scored again."
        )
    return [*lines, *news(before, after, view.revealed)]
