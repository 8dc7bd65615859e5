"""Next, on a board: say what is missing or off, and go on anyway when asked twice."""

from truehue.game.waiting import go_on, missing
from truehue.text import listing
from truehue.words import _, ngettext
from truehue_dashboard import commands as c
from truehue_dashboard.actions import going
from truehue_dashboard.actions.votes import table_fault
from truehue_dashboard.console import Notice, Situation


def close(now: Situation) -> Situation:
    if now.console.by_player or (now.console.aside and now.step.round not in now.stage.revealed):
        return going.back_from_aside(now)
    has_had_a_say = now.round.number in now.stage.revealed and now.game.entered(now.round)
    is_first_time = now.console.asked != c.Next() and not has_had_a_say
    if is_first_time and (doubt := _who_is_missing(now) or _what_is_off(now)):
        return now.asking(c.Next(), doubt)
    events = go_on(now.game, now.step)
    now = now.recording(events)
    now = going.back_from_aside(now) if now.console.aside else going.onward(now)
    if away := sum(entry.away for event in events for entry in event.entries.values()):
        return now.saying(
            ngettext(
                "{count} player sat this round out. Undo takes it back.",
                "{count} players sat this round out. Undo takes it back.",
                away,
            )
        )
    return now


def _who_is_missing(now: Situation) -> Notice | str:
    game = now.wall_game
    players = [player for table in game.tables.values() for player in missing(game, now.step, table)]
    if not players:
        return ""
    names = listing([player.name for player in players], 50)
    entries = [now.round.entry(player) for player in players]
    recorded = [entry for event in go_on(game, now.step) for entry in event.entries.values()]
    if any(entry.guess for entry in entries):
        named = _("No count yet for {names}. Going on gives no votes to those who guessed.", names=names)
        unnamed = _("Not all the votes are counted. Going on gives no votes to those who have no count.")
        return Notice(unnamed if now.is_secret else named, named)
    if any(entry.colors for entry in entries):
        return _("Not all in yet: {names}. Going on scores the cards as they lie.", names=names)
    if any(entry.away for entry in recorded):
        return _("Nothing yet from {names}. Going on has them sit this round out.", names=names)
    return _without_a_guess(now)


def _without_a_guess(now: Situation) -> Notice | str:
    present = [player for player in now.wall_game.players if not now.round.entry(player).away]
    if names := listing([player.name for player in present if now.round.entry(player).guess is None], 50):
        return _("No guess yet from {names}. Without a guess, they cannot score.", names=names)
    return ""


def _what_is_off(now: Situation) -> Notice | str:
    if not now.game.rules.has_votes or now.step.phase == "guesses":
        return ""
    no_guess = _without_a_guess(now) if now.step.phase == "entry" else ""
    for table in now.game.tables.values():
        if fault := table_fault(now, now.round, table[0]):
            return fault.then(_("Recount, or score it as it is.")).then(no_guess)
    return no_guess
