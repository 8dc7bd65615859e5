"""What one window is doing, and all that a command has to go by."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from truehue.audience.scene import is_secret
from truehue.game.events import Event, Undone, replay
from truehue.game.history import History
from truehue.game.model import Game, Player, Round
from truehue.game.names import for_the_wall
from truehue.game.stage import Stage, go
from truehue.game.steps import BOARDS, Step
from truehue.prompts import Pack
from truehue.text import isolated
from truehue_dashboard.commands import READ, WRITTEN, Command, Dialog, Mark, Press


@dataclass(frozen=True)
class Notice:
    """What is said where the room can read it, and what the desk says instead."""

    room: str = ""
    desk: str = ""

    def __bool__(self) -> bool:
        return bool(self.room or self.desk)

    def then(self, more: "Notice | str") -> "Notice":
        more = as_notice(more)
        return Notice(f"{self.room} {more.room}".strip(), f"{self.desk} {more.desk}".strip())


def as_notice(said: Notice | str) -> Notice:
    return said if isinstance(said, Notice) else Notice(said, said)


@dataclass(frozen=True)
class Console:
    """Saved with every key. The projector's window shares the console of the desk that opened it."""

    visit: int = 0  # the stage's, when this was last used
    is_desk: bool = False  # it had a projector's window then
    dialog: Dialog | None = None
    dialog_round: int = 0  # where it was opened; a clicker may take the game on meanwhile
    bare_digits: bool = False  # the keyboard's digits need Shift, and are being typed without it
    # The rest lasts for one step only.
    notice: Notice = field(default_factory=Notice)
    asked: Annotated[Command, READ, WRITTEN] | None = None  # held back, to say what is off
    question: tuple[str, ...] = ()  # what a change would cost
    late: tuple[Annotated[Press, READ, WRITTEN], ...] = ()  # presses that waited while another tab went on
    draft: str | None = None  # a subject or question, half typed
    typed: str = ""  # a seat number or a large count, half typed
    aside: Step | None = None  # a board that is worked on while the stage stays where it is
    wall_held_at: int | None = None  # meanwhile, the wall shows the game after so many actions
    by_player: bool = False
    cursor: int | None = None  # a player's id
    picked: bool = False  # the cursor stays on that player even though they are in
    retyping: bool = False  # the cursor goes through a table that is in already
    stopped: bool = False  # the cursor's table is in, and no other has been chosen
    held: Annotated[Mark, READ, WRITTEN] | None = None  # what a click on a name gives
    last_marked: int | None = None  # the id of the last player to get a held color, or a guess
    last_entered: int | None = None  # the id of the player whose card shows, in a big room
    turned_up: frozenset[int] = frozenset()  # the ids of those whose cards “Show cards” has turned up
    clicked: int | None = None  # the id of the player whom the room saw the facilitator choose
    counted: frozenset[str | None] = frozenset()  # the groups whose counts are being typed, seat by seat
    is_tallying: bool = False  # votes are being entered one by one
    called: int | None = None  # the color whose hands are being counted
    spelled: str = ""  # the letters that were typed since the last count
    digits: int = 0  # how many of that count have just been typed; a further one goes behind them
    shows_counts: bool = False
    corrected_from: int | None = None  # how many actions stood before this step's first correction

    def at(self, stage: Stage) -> "Console":
        return self if self.visit == stage.visit else self.cleared(stage)

    def cleared(self, stage: Stage) -> "Console":
        return Console(stage.visit, self.is_desk, self.dialog, self.dialog_round, self.bare_digits)

    def as_desk(self) -> "Console":
        return replace(self, is_desk=True, turned_up=frozenset(), shows_counts=False)

    def as_one_window(self) -> "Console":
        """Without whatever the desk knew and the room may not."""
        if not self.is_desk:
            return self
        dialog = None if self.dialog in ("scan", "paste", "export", "notes") else self.dialog
        return replace(self, is_desk=False, dialog=dialog, asked=None, question=(), held=None)


@dataclass(frozen=True)
class Situation:
    """A command turns one of these into the next. Its `events` are then stored, as one action."""

    history: History  # as it is on disk
    game: Game
    stage: Stage
    console: Console
    find_pack: Callable[[Game], Pack | None]
    compared: tuple[Game, ...] = ()  # with only the rounds that those groups have revealed
    can_compare: Callable[[], bool] = lambda: False  # whether another saved game shares a subject
    events: tuple[Event | Undone, ...] = ()

    @property
    def step(self) -> Step:
        """Where this window is."""
        return self.console.aside or self.stage.step

    @property
    def two_windows(self) -> bool:
        return self.console.is_desk

    @property
    def notice(self) -> str:
        return self.console.notice.desk if self.two_windows else self.console.notice.room

    @property
    def round(self) -> Round:
        return self.game.rounds[self.step.round]

    @property
    def on_board(self) -> bool:
        return self.step.phase in BOARDS

    @property
    def counts_hands(self) -> bool:
        return self.step.phase == "hands"

    @property
    def is_secret(self) -> bool:
        """Whether the room must not learn this round's entries."""
        return is_secret(self.game, self.stage, self.step.round)

    @property
    def must_hide_any_round(self) -> bool:
        """For a paste or a scan, which may bring entries for rounds that the room must not learn yet."""
        return not self.two_windows and any(is_secret(self.game, self.stage, n) for n in self.game.rounds)

    @cached_property
    def wall_game(self) -> Game:
        """The game with the wall's short names, which notices use too."""
        return for_the_wall(self.game)

    def name(self, player: Player) -> str:
        return isolated(self.wall_game.by_id[player.id].name)

    def with_console(self, **changes: Any) -> "Situation":
        return replace(self, console=replace(self.console, **changes))

    def with_stage(self, stage: Stage) -> "Situation":
        return replace(self, stage=stage, console=self.console.at(stage))

    def going_to(self, step: Step) -> "Situation":
        return self.with_stage(go(self.game, self.stage, step))

    def recording(self, events: Sequence[Event]) -> "Situation":
        return replace(self, game=replay(events, self.game), events=(*self.events, *events))

    def saying(self, notice: Notice | str) -> "Situation":
        return self.with_console(notice=as_notice(notice))

    def asking(self, command: Command, notice: Notice | str) -> "Situation":
        """Hold a command back once, to say what is off."""
        return self.saying(notice).with_console(asked=command)
