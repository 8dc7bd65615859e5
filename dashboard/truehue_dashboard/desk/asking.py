"""What a board asks for, and which keys it offers."""

from markupsafe import Markup

from truehue.audience.showing import Words
from truehue.game.model import Player
from truehue.game.waiting import missing
from truehue.results.sentences import Sentence
from truehue.rules.true_colors import guess_word
from truehue.words import _, ngettext
from truehue_dashboard import commands as c
from truehue_dashboard.actions import cursor
from truehue_dashboard.components.markup import button, flag, painted, tag
from truehue_dashboard.console import Situation
from truehue_dashboard.keys import hands
from truehue_dashboard.keys.boards import keys_of

_MOST_IN_A_ROW = 12


def hides_counts(now: Situation) -> bool:
    """Whether this window must not show who has votes, and who has none."""
    takes_counts = now.game.rules.has_votes and now.step.phase != "guesses"
    return takes_counts and now.is_secret and not now.two_windows


def shown_player(now: Situation) -> Player | None:
    """Whom the window shows as the current player."""
    player = None if now.console.held or waits_for_a_batch(now) else cursor.current(now)
    if hides_counts(now):
        return player if player and cursor.may_be_seen(now, player) else None
    is_wanted = now.console.picked or any(
        missing(now.game, now.step, table) for table in now.game.tables.values()
    )
    return player if is_wanted else None


def focus(now: Situation) -> Player:
    """Whose page and whose table the window is on."""
    if now.console.by_player or not hides_counts(now):
        return cursor.near(now)
    return shown_player(now) or now.game.by_id.get(now.console.cursor or 0, now.game.players[0])


def waits_for_a_batch(now: Situation) -> bool:
    """Whether answers are still to be scanned or pasted, and none is being typed in."""
    console = now.console
    is_typing = console.cursor is not None or console.typed or console.held or console.by_player
    comes_in_batches = now.game.settings.way in ("slips", "paste")
    return comes_in_batches and not is_typing and bool(missing(now.game, now.step, now.game.players))


def question(now: Situation) -> Words:
    console = now.console
    if waits_for_a_batch(now):
        return _of_a_batch(now)
    if console.typed.startswith("="):
        count = "" if hides_counts(now) else console.typed.removeprefix("=")
        return _("{count}… and then Enter.", count=count)
    if console.typed:
        return Sentence(_("Seat {seat}: which card?", seat=console.typed), console.typed)
    if console.held:
        return _of_held(now, console.held)
    if player := shown_player(now):
        name = now.name(player)
        asked = keys_of(now.game).question(now, player)
        return Sentence(_("Once more: {question}", question=asked) if console.retyping else asked, name)
    has_typed_a_table = console.stopped and cursor.near(now).group in console.counted
    if hides_counts(now) and not has_typed_a_table:
        if console.is_tallying:
            return _("The votes stay face down.")
        return _("The votes stay face down. Click a name to type its count.")
    if console.stopped and missing(now.game, now.step, now.game.players):
        if now.game.settings.grouping == "teams":
            return _("Which team is next? Click its heading.")
        return _("Which table is next? Click its heading.")
    entries = [now.round.entry(player) for player in now.game.players]
    if any(entry.votes is not None and entry.guess is None for entry in entries):
        return _("Not everybody has a guess. Click a name to add theirs.")
    return (
        _("All guesses are in. Open the box!")
        if now.step.phase == "guesses"
        else _("Everybody is in. Ready?")
    )


def _of_a_batch(now: Situation) -> str:
    if any(entry.colors for entry in now.round.entries.values()):
        count = len(missing(now.game, now.step, now.game.players))
        return ngettext("{count} answer is still out.", "{count} answers are still out.", count)
    return _("Time to hand the slips in!") if now.game.settings.way == "slips" else _("Ready, steady, send!")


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


def hint(now: Situation) -> str:
    if now.console.by_player:
        return _("One key for each line of the slip. Up and Down go to another player.")
    if waits_for_a_batch(now) and now.game.settings.way == "slips":
        return _("Press Scan, and show the slips to the camera. A lost one can be typed in.")
    if waits_for_a_batch(now):
        return _("Copy the chat or the form’s responses, and press Paste.")
    return keys_of(now.game).hint(now)


def keypad(now: Situation) -> Markup:
    held = now.console.held
    pad = hands.keypad() if now.counts_hands else keys_of(now.game).keypad(now)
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
            if isinstance(key.command, c.GiveCount | c.TypeDigit)
            else None,  # two players often have one count
        )
        for key in pad
    )
    in_play = len(pad) if now.counts_hands else len(now.game.palette) - len(now.game.removed)
    return tag("div.keypad.small.two-rows" if in_play > _MOST_IN_A_ROW else "div.keypad.small", keys)
