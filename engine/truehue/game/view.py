"""Where the facilitator is, and what the room may see from there. None of this is an event."""

from dataclasses import dataclass, field, replace

from truehue.game.model import Game
from truehue.game.steps import Step, boards, is_laying, steps


@dataclass(frozen=True)
class View:
    """Saved with every key, so that a refresh or a restart comes back to the same place."""

    step: Step = field(default_factory=Step)
    revealed: frozenset[int] = frozenset()
    secret: bool | None = None  # None goes by kindness
    by_player: bool = False
    beside: str | None = None  # the id of the game that the results are compared with
    bare_digits: bool = False  # the keyboard's digits need Shift, and are being typed without it
    typist: str = ""  # the page that pressed last
    pressed_at: float = 0  # and when, in seconds since 1970
    # The rest lasts for one step only.
    cursor: int | None = None  # a player's id
    picked: bool = False  # the cursor stays on that player even though they are in
    retyping: bool = False  # the cursor goes through a table that is in already
    stopped: bool = False  # the cursor's table is in, and no other has been chosen
    painted: int | None = None  # the id of the last player to get a held color, or a guess
    corrected_from: int | None = None  # how many actions stood before this step's first correction
    late: tuple[tuple[str, str, str], ...] = ()  # presses that waited while another tab went on
    brush: str = ""  # the key that a click on a name stands for
    typed: str = ""  # a seat number or a large count, half typed
    draft: str | None = None  # a subject or question, half typed
    asked: str = ""  # the press that was held back to say what is off, and goes through the next time
    notice: str = ""
    table: str | None = None  # the table that is open large
    page: int = 0
    everyone: bool = False  # the full scores, despite kindness
    panel: str = ""  # what lies over the screen
    timer: float | None = None  # when the time is up, in seconds since 1970

    def at(self, step: Step) -> "View":
        by_player = self.by_player and step.phase == "entry"
        keyboard = self.bare_digits, self.typist, self.pressed_at
        return View(step, self.revealed, self.secret, by_player, self.beside, *keyboard)


def go(game: Game, view: View, step: Step) -> View:
    """Move to a step, or to the nearest one that can be shown."""
    order = steps(game)
    if step not in order:
        step = _nearest(game, view, order, step)
    if step.phase in ("reveal", "scores") and not game.entered(game.rounds[step.round]):
        step = Step(boards(game)[-1], step.round)
    view = view.at(step)
    if step.phase in ("reveal", "scores"):
        return replace(view, revealed=view.revealed | {step.round})
    if step.phase == "results":
        entered = frozenset(number for number, round in game.rounds.items() if game.entered(round))
        return replace(view, revealed=entered)
    return view


def _nearest(game: Game, view: View, order: list[Step], gone: Step) -> Step:
    """What comes instead of a step that the game does not have. Never the results before their time."""
    if gone.round == 0:
        return order[1]
    if gone.round in game.rounds:
        return Step("reveal" if gone.phase == "scores" else boards(game)[0], gone.round)
    laying = is_laying(game, gone)
    rest = [step for step in order if not is_laying(game, step)]
    later = (step for step in order if step.round > gone.round and is_laying(game, step) == laying)
    unseen = (step for step in rest if step.round not in view.revealed)
    return next(later, None) or next(unseen)


def settle(game: Game, view: View) -> View:
    """The view, moved if a change to the game has taken its step, its player or its table away."""
    settled = go(game, view, view.step)
    if settled.step != view.step:
        return replace(settled, notice=view.notice)
    return replace(
        view,
        revealed=settled.revealed,
        cursor=view.cursor if view.cursor in game.by_id else None,
        table=view.table if view.table in game.tables else None,
    )


def is_secret(game: Game, view: View, round: int | None = None) -> bool:
    """Whether a round's cards lie face down. Once they are revealed, only kindness hides them."""
    protected = game.kind == "true-colors" and game.kindness
    secret = protected if view.secret is None else view.secret
    return secret and (protected or (round or view.step.round) not in view.revealed)


def so_far(game: Game, view: View) -> Game:
    """The game as the room may see it scored: the revealed rounds, up to the one on the screen."""
    if view.step.phase == "results":
        return game
    shown = {n: round for n, round in game.rounds.items() if n in view.revealed and n <= view.step.round}
    return replace(game, all_rounds=shown)


def for_reveal(game: Game) -> tuple[Game, View]:
    """A game from a file, at the start of its reveal, with every card face down.

    An unfinished saved game keeps the prompts of the rounds that are still to play.
    """
    to_play = [round for round in game.rounds.values() if round.turn is not None and not game.entered(round)]
    if not to_play:
        game = replace(game, settings=replace(game.settings, already_played=True))
    first = game.rounds[min(game.rounds)]
    if first in to_play and not first.entries:
        return game, View(Step("prompt", first.number), secret=True)
    return game, View(Step(boards(game)[-1], first.number), secret=True)
