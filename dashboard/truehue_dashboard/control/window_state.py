"""A window's state, and the `Situation` that a command acts on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import AliasChoices, Field

from truehue.audience import NO_OTHERS, OtherGames
from truehue.audience.scene import is_secret
from truehue.game.events import Entered, Event, HandsCounted, Undone, replay
from truehue.game.history import History
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.game.records import Player, Round
from truehue.game.snapshots import Snapshot
from truehue.game.stage import Stage, counted, drafts, go
from truehue.game.steps import BOARDS, Step
from truehue.prompts import Pack
from truehue.text import isolated
from truehue_dashboard.control.board_state import (
    BoardState,
    CardsBoard,
    HandsBoard,
    SeatingBoard,
    StarsBoard,
    Tiles,
    VotesBoard,
)
from truehue_dashboard.control.commands import READ, WRITTEN, Command, Dialog, Press

# Earlier releases stored it as "draft".
_TypedPrompt = Annotated[str | None, Field(validation_alias=AliasChoices("typed_prompt", "draft"))]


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
class WindowState:
    """What one window is doing. It is saved with every key, and a projector shares its desk's."""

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
    typed_prompt: _TypedPrompt = None  # a subject or question, as far as it is typed
    aside: Step | None = None  # a board that is worked on while the stage stays where it is
    outlined_on_stage: int | None = None  # aside, the id of the player whom the stage's board was left at
    before_changes: tuple[Snapshot, ...] = ()  # of the rounds changed here; aside, the wall shows these
    board: BoardState | None = None

    def at(self, stage: Stage) -> "WindowState":
        return self if self.visit == stage.visit else self.cleared(stage)

    def cleared(self, stage: Stage) -> "WindowState":
        return WindowState(stage.visit, self.is_desk, self.dialog, self.dialog_round, self.bare_digits)

    def as_desk(self) -> "WindowState":
        """This state for a desk: nothing is turned up, in case the projector's window closes again."""
        board = self.board
        if isinstance(board, Tiles):
            board = replace(board, turned_up=frozenset())
        elif isinstance(board, HandsBoard):
            board = replace(board, shows_counts=False)
        return replace(self, is_desk=True, board=board)

    def as_one_window(self) -> "WindowState":
        """This state for one window, without whatever the desk knew and the room may not."""
        if not self.is_desk:
            return self
        dialog = None if self.dialog in ("scan", "paste", "export", "notes") else self.dialog
        board = self.board
        if isinstance(board, VotesBoard) and not (board.count and board.count.digits):
            # Where the outline went by itself could tell of a secret 0.
            board = replace(board, cursor=board.count.player, is_picked=True) if board.count else None
        return replace(
            self, is_desk=False, dialog=dialog, notice=Notice(), asked=None, question=(), board=board
        )


@dataclass(frozen=True)
class Situation:
    """The game, the stage and one window. A command turns one of these into the next."""

    history: History  # as it is on disk
    game: Game  # as it is typed, drafts and all
    stage: Stage
    window: WindowState
    find_pack: Callable[[Game], Pack | None]
    seen_by_group: Callable[[Game], list[str]]  # the prompts of all its games, with the latest last
    others: OtherGames = NO_OTHERS
    can_compare: Callable[[], bool] = lambda: False  # whether another saved game shares a subject
    events: tuple[Event | Undone, ...] = ()
    accepted: frozenset[int] = frozenset()  # the rounds that have just passed the gate, and count as they are

    @property
    def counted(self) -> Game:
        """The game for scores and exports."""
        return counted(self.game, self.stage)

    @property
    def drafts(self) -> set[int]:
        return drafts(self.game, self.stage)

    @property
    def step(self) -> Step:
        """Where this window is."""
        return self.window.aside or self.stage.step

    @property
    def two_windows(self) -> bool:
        return self.window.is_desk

    @property
    def notice(self) -> str:
        return self.window.notice.desk if self.two_windows else self.window.notice.room

    @property
    def round(self) -> Round:
        return self.game.rounds[self.step.round]

    @property
    def on_board(self) -> bool:
        return self.step.phase in BOARDS

    @property
    def awaits_a_paste(self) -> bool:
        """Whether this is the subject of a game that is played in a chat."""
        return self.step.phase == "prompt" and self.game.way.source == "paste"

    @property
    def counts_hands(self) -> bool:
        return self.step.phase == "hands"

    @property
    def has_a_league(self) -> bool:
        """Whether this game and an earlier one of its group's season have both given points."""
        earlier = self.others.season.games if self.others.season else ()
        return bool(self.game.players and self.stage.revealed) and any(game.players for game in earlier)

    @property
    def marks_stars(self) -> bool:
        return self.on_board and self.game.rules.has_stars

    @property
    def stars_board(self) -> StarsBoard:
        return self.window.board if isinstance(self.window.board, StarsBoard) else StarsBoard()

    @property
    def tiles(self) -> Tiles:
        if self.game.rules.has_stars:
            return self.stars_board
        return self.votes_board if self.game.rules.has_votes else self.cards_board

    @property
    def cards_board(self) -> CardsBoard:
        return self.window.board if isinstance(self.window.board, CardsBoard) else CardsBoard()

    @property
    def votes_board(self) -> VotesBoard:
        board = self.window.board
        if isinstance(board, CardsBoard):  # as every board is read from an earlier release's file
            return VotesBoard(board.cursor, board.is_picked)
        return board if isinstance(board, VotesBoard) else VotesBoard()

    @property
    def hands_board(self) -> HandsBoard:
        return self.window.board if isinstance(self.window.board, HandsBoard) else HandsBoard()

    @property
    def seating_board(self) -> SeatingBoard:
        return self.window.board if isinstance(self.window.board, SeatingBoard) else SeatingBoard()

    @property
    def by_player(self) -> bool:
        return self.cards_board.by_player and self.game.rules.plays_colors

    @property
    def hides_counts(self) -> bool:
        """Whether this window must not show who has votes, and who has none."""
        takes_counts = self.game.rules.has_counts and self.step.phase != "guesses"
        return takes_counts and self.is_secret and not self.two_windows

    @property
    def is_secret(self) -> bool:
        """Whether the room must not learn this round's entries."""
        return is_secret(self.game, self.stage, self.step.round)

    def is_secret_round(self, round: Round) -> bool:
        return is_secret(self.game, self.stage, round.number)

    @property
    def must_hide_any_round(self) -> bool:
        """Whether the room must not learn some round, which a paste or a scan may bring entries for."""
        return not self.two_windows and any(is_secret(self.game, self.stage, n) for n in self.game.rounds)

    @cached_property
    def wall_game(self) -> Game:
        """The game with the wall's short names, which notices use too."""
        return for_the_wall(self.game)

    def name(self, player: Player) -> str:
        return isolated(self.wall_game.by_id[player.id].name)

    def with_window(self, **changes: Any) -> "Situation":
        return replace(self, window=replace(self.window, **changes))

    def with_board(self, **changes: Any) -> "Situation":
        """With changes to the state of the board that this window is on."""
        board: HandsBoard | Tiles = self.hands_board if self.counts_hands else self.tiles
        return self.with_window(board=replace(board, **changes))

    def with_stage(self, stage: Stage) -> "Situation":
        return replace(self, stage=stage, window=self.window.at(stage))

    def going_to(self, step: Step) -> "Situation":
        return self.with_stage(go(self.game, self.stage, step))

    def recording(self, events: Sequence[Event]) -> "Situation":
        return replace(self, game=replay(events, self.game), events=(*self.events, *events))

    def with_draft_dropped(self, number: int) -> "Situation":
        """Record that a revealed round has the entries that count again."""
        typed, old = self.game.rounds[number], self.counted.rounds[number]
        entries = {p.id: old.entry(p) for p in self.game.players if old.entry(p) != typed.entry(p)}
        hands = {color: old.hands.get(color, 0) for color in typed.hands.keys() | old.hands.keys()}
        now = self.recording([Entered(number, entries)] if entries else [])
        now = now.recording([HandsCounted(number, hands)] if hands else [])
        return replace(now, accepted=now.accepted | {number})

    def saying(self, notice: Notice | str) -> "Situation":
        return self.with_window(notice=as_notice(notice))

    def asking(self, command: Command, notice: Notice | str) -> "Situation":
        """Hold a command back once, to say what is off."""
        return self.saying(notice).with_window(asked=command)
