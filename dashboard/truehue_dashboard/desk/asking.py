"""What a board asks for, and which keys it offers."""

from dataclasses import dataclass

from markupsafe import Markup

from truehue.audience.showing import Words
from truehue.game.model import Player
from truehue.game.waiting import missing
from truehue.results.sentences import Sentence
from truehue.rules.true_colors import GUESS_KEYS, guess_word
from truehue.words import _, ngettext
from truehue_dashboard import commands as c
from truehue_dashboard.actions import cursor
from truehue_dashboard.components.markup import button, flag, painted, tag
from truehue_dashboard.console import Situation

_MOST_IN_A_ROW = 12


@dataclass(frozen=True)
class _Key:
    letter: str
    label: str
    command: c.Command
    hex: str = "#FFFFFF"
    is_out: bool = False


def hides_counts(now: Situation) -> bool:
    """Whether this window must not show who has votes, and who has none."""
    takes_counts = now.game.rules.has_votes and now.step.phase != "guesses"
    return takes_counts and now.is_secret and not now.two_windows


def _cursor_would_tell(now: Situation, player: Player | None) -> bool:
    """It goes to whoever has no count. Unless it is following typed counts, they may have no votes."""
    console = now.console
    if console.cursor is None:
        lacks_a_guess = player is not None and now.round.entry(player).guess is None
        return not lacks_a_guess and any(now.round.entry(each).votes is not None for each in now.game.players)
    last = now.game.by_id[console.cursor]
    return last.group in console.tallied or (player is not None and player.group in console.tallied)


def shown_player(now: Situation) -> Player | None:
    """Whom the window shows as the current player."""
    player = None if now.console.held else cursor.current(now)
    if hides_counts(now):
        return None if _cursor_would_tell(now, player) else player
    is_wanted = now.console.picked or any(
        missing(now.game, now.step, table) for table in now.game.tables.values()
    )
    return player if is_wanted else None


def focus(now: Situation) -> Player:
    """Whose page and whose table the window is on."""
    if now.console.by_player or not hides_counts(now):
        return cursor.near(now)
    return shown_player(now) or now.game.by_id.get(now.console.cursor or 0, now.game.players[0])


def question(now: Situation) -> Words:
    console = now.console
    if console.typed.startswith("="):
        count = "" if hides_counts(now) else console.typed.removeprefix("=")
        return _("{count}… and then Enter.", count=count)
    if console.typed:
        return Sentence(_("Seat {seat}: which card?", seat=console.typed), console.typed)
    if console.held:
        return _of_held(now, console.held)
    if player := shown_player(now):
        name = now.name(player)
        asked = _of_player(now, player, name)
        return Sentence(_("Once more: {question}", question=asked) if console.retyping else asked, name)
    if hides_counts(now) and _cursor_would_tell(now, cursor.current(now)):
        return _("The votes stay face down.")
    if console.stopped and missing(now.game, now.step, now.game.players):
        if now.game.settings.grouping == "teams":
            return _("Which team is next? Click its heading.")
        return _("Which table is next? Click its heading.")
    return (
        _("All guesses are in. Open the box!")
        if now.step.phase == "guesses"
        else _("Everybody is in. Ready?")
    )


def _of_held(now: Situation, held: c.Mark) -> Words:
    match held:
        case c.PlayCard(color):
            name = now.game.palette[color].name
            return Sentence(_("Who has {color}? Click each name.", color=name), name)
        case c.GiveGuess(guess):
            return Sentence(
                _("Who guessed {guess}? Click each name.", guess=guess_word(guess)), guess_word(guess)
            )
        case c.ToggleAway():
            return _("Who is away? Click each name.")
    return _("Click a name for each vote, as it leaves the box.")


def _of_player(now: Situation, player: Player, name: str) -> str:
    if now.game.rules.has_hands:
        return ngettext("{name}, your card?", "{name}, your two cards?", now.game.cards_due, name=name)
    if now.step.phase == "guesses":
        return _("What does {name} guess: most, some or none?", name=name)
    if now.step.phase == "entry" and now.round.entry(player).guess is None:
        return _("What did {name} guess, and how many votes?", name=name)
    return _("How many votes did {name} get?", name=name)


def hint(now: Situation) -> str:
    if now.console.by_player:
        return _("One key for each line of the slip. Up and Down go to another player.")
    if now.game.rules.has_hands:
        return _("Type each card’s letter. Shift and a letter fills the rest.")
    if now.step.phase == "guesses":
        return _("Type m, s or n for each player.")
    if now.step.phase == "counts":
        return _("Type each count (10 is =10), or each vote’s color letter as it comes out.")
    return _("Type each guess and count, like m5 s3 n0.")


def _keys(now: Situation) -> list[_Key]:
    game, away = now.game, _Key("-", _("away"), c.Hold(c.ToggleAway()))
    if game.rules.has_hands:
        colors = [
            _Key(color.key, color.name, c.Hold(c.PlayCard(index)), color.hex, index in game.removed)
            for index, color in enumerate(game.palette)
        ]
        return [*sorted(colors, key=lambda key: key.is_out), away]
    if now.step.phase == "guesses":
        return [
            *(_Key(k, guess_word(guess), c.Hold(c.GiveGuess(guess))) for k, guess in GUESS_KEYS.items()),
            away,
        ]
    guesses = [_Key(key, guess_word(guess), c.GiveGuess(guess)) for key, guess in GUESS_KEYS.items()]
    counts = [_Key(str(count) if count < 10 else f"={count}", "", c.GiveCount(count)) for count in range(11)]
    rest = [_Key("+", _("a vote"), c.Hold(c.AddVote())), _Key("-", _("away"), c.ToggleAway())]
    return [*(guesses if now.step.phase == "entry" else ()), *counts, *rest]


def keypad(now: Situation) -> Markup:
    held = now.console.held
    keys = (
        button(
            ".key.out" if key.is_out else ".key",
            key.command,
            tag("span.label", key.label, dir="auto") if key.label else None,
            tag("b", key.letter),
            style=painted(key.hex),
            title=key.label if key.is_out else None,
            aria_pressed=flag(held is not None and key.command == c.Hold(held)),
            data_repeats=""
            if isinstance(key.command, c.GiveCount)
            else None,  # two players often have one count
        )
        for key in _keys(now)
    )
    in_play = len(now.game.palette) - len(now.game.removed)
    return tag("div.keypad.small.two-rows" if in_play > _MOST_IN_A_ROW else "div.keypad.small", keys)
