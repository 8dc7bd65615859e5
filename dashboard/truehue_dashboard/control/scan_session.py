"""One opening of the Scan dialog: what its pictures have entered, and what is still to say or to settle."""

import secrets
import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from weakref import WeakValueDictionary

from truehue.errors import InputError
from truehue.game.events import Entered, replay
from truehue.game.model import Game
from truehue.game.records import AWAY, Entry, Player
from truehue.game.steps import is_laid_ahead
from truehue.game.waiting import missing
from truehue.paper.scanning.cards_to_entries import CardEntries, entries_from_cards
from truehue.paper.scanning.live_camera import FrameTracker
from truehue.paper.scanning.scan_result import ScanResult, cut_slip_notices
from truehue.paper.scanning.slips_to_entries import (
    Doubt,
    SlipEntries,
    as_events,
    entries_from_slips,
    faults,
    lacks_a_card,
)
from truehue.text import listing
from truehue.words import _, language, ngettext
from truehue_dashboard.control.command_handler import CommandHandler
from truehue_dashboard.control.commands import EnterAtOnce
from truehue_dashboard.control.window_state import Situation

# The camera's route finds a scan here. Only its window holds on to it, so it goes when that does.
OPEN: "WeakValueDictionary[str, Scan]" = WeakValueDictionary()


@dataclass(frozen=True)
class News:
    """What has just happened, in a line, and the name of its sound."""

    line: str = ""
    sound: str = ""


class Scan:
    """One opening of the dialog. Cards without a table card go to `table`, which stays fixed."""

    def __init__(self, handler: CommandHandler, table: str | None) -> None:
        self.handler, self.table = handler, table
        self.id = secrets.token_urlsafe()
        self.language = language()
        self.news = News()
        self.filled: Counter[int] = Counter()  # new cards, by round
        self.has_slips = False
        self.uploads = 0
        self.frame_times: list[float] = []  # of the last second
        self.reading_a_frame = threading.Lock()
        self._watch = FrameTracker()
        self._doubts: dict[tuple[int, int], tuple[int, Doubt]] = {}  # by player and round, with its number
        self._doubt_numbers = count(1)
        self.differing: dict[tuple[int, int, int], SlipEntries] = {}  # left out but offered, by `place`
        self._allowed: set[tuple[int, int]] = set()  # the seat and check of each foreign slip that was taken
        self._empty: set[tuple[int, int]] = set()
        self._problems: dict[object, Sequence[str]] = {}  # by what they are about, the latest last
        self._one_at_a_time = threading.RLock()  # frames come by another thread than clicks
        OPEN[self.id] = self

    def see(self, frame: ScanResult, time: float) -> News | None:
        sure = self._watch.see(frame, time)
        return self.enter([sure], live=True) if sure.cards or sure.slips or sure.has_cut_slip else None

    def enter(
        self, readings: Sequence[ScanResult], unread: Sequence[str] = (), *, live: bool = False
    ) -> News:
        """Enter the readings, as one step to undo. `unread` says why other files gave none."""
        with self._one_at_a_time:
            try:
                with self.handler.undisturbed() as (now, do):
                    seen = [slip for reading in readings for slip in reading.slips]
                    slips = entries_from_slips(
                        now.wall_game, seen, secret=not now.two_windows, allowed=self._allowed
                    )
                    cards = self._file_cards(now, replay(as_events(slips), now.wall_game), readings, live)
                    if events := (*as_events(slips), *cards.events):
                        do(EnterAtOnce(events))
            except InputError as error:
                self._watch = FrameTracker()  # so that what is still in view is tried again
                self._say("saving", [_("Nothing was saved. {why}", why=error)])
                self.news = News(_("Not saved"), "flat")
                return self.news
            self._say("saving", [])
            self._say(cards.problems if live else "files", [*unread, *cards.problems])
            cut = cut_slip_notices(readings)
            self._say("cut slips", cut)
            self.filled.update(cards.filled)
            for slip in slips:
                self._note(slip)
            has_problems = bool(unread or cut)
            self.news = _news_of_slips(slips) if slips else _news_of_cards(cards, has_problems=has_problems)
            return self.news

    def _file_cards(
        self, now: Situation, game: Game, readings: Sequence[ScanResult], live: bool
    ) -> CardEntries:
        readings = [reading for reading in readings if reading.cards or not reading.has_cut_slip]
        blank = [reading.photo for reading in readings if not (reading.cards or reading.slips)]
        is_for_slips = self.is_for_slips(game)
        photos = [reading for reading in readings if reading.cards or not (reading.slips or is_for_slips)]
        secret = now.must_hide_any_round
        filing = CardEntries((), {}, ())
        if photos:
            filing = entries_from_cards(game, photos, now.step.round, self.table, secret=secret, live=live)
        if blank and is_for_slips:
            none = _("No slip was found in {places}. All four corners must show.", places=listing(blank, 120))
            return replace(filing, problems=(none, *filing.problems))
        return filing

    def _note(self, slip: SlipEntries) -> None:
        self._say(slip.place, slip.problems)
        self.differing.pop(slip.place, None)
        if slip.instead:
            self.differing[slip.place] = slip.instead
        if slip.player:
            self.has_slips = True
            self._empty |= {(slip.player.id, round) for round in slip.empty}
        for doubt in slip.doubts:
            key = doubt.player.id, doubt.round
            number = self._doubts[key][0] if key in self._doubts else next(self._doubt_numbers)
            self._doubts[key] = number, doubt

    def _say(self, subject: object, problems: Sequence[str]) -> None:
        self._problems.pop(subject, None)
        self._problems[subject] = problems

    def problems(self) -> list[str]:
        """What could not be entered, the latest first."""
        with self._one_at_a_time:
            return list(dict.fromkeys(each for said in reversed(self._problems.values()) for each in said))

    def is_for_slips(self, game: Game) -> bool:
        return self.has_slips or game.way.is_printed_ahead

    def doubts(self, game: Game) -> dict[int, Doubt]:
        """The marks still in doubt, by number and the oldest first."""
        with self._one_at_a_time:
            return {
                number: doubt
                for number, doubt in self._doubts.values()
                if doubt.round in game.rounds
                and doubt.player.id in game.by_id
                and lacks_a_card(game, doubt.player, doubt.round)
            }

    def settle(self, doubt: Doubt, colors: tuple[int, ...]) -> None:
        """Enter a doubtful mark's colors. With none the player sits out, and half a pair is kept."""
        with self._one_at_a_time:
            with self.handler.undisturbed() as (now, do):
                if len(colors) < now.game.cards_due:
                    had = now.game.rounds[doubt.round].entry(doubt.player).colors
                    colors = tuple(dict.fromkeys(had + colors))
                entry = Entry(colors) if colors else AWAY
                do(EnterAtOnce((Entered(doubt.round, {doubt.player.id: entry}),)))
            del self._doubts[doubt.player.id, doubt.round]
            now = self.handler.look()[0]
            self._say(doubt.player, faults(now.wall_game, doubt.player, [doubt.round], not now.two_windows))

    def use_instead(self, slip: SlipEntries) -> None:
        """Replace what is entered with one of the `differing` slips. Whose it is, is not asked again."""
        with self._one_at_a_time:
            self.handler.do(EnterAtOnce(as_events([slip])))
            self._note(slip)
            if slip.foreign:
                self._allowed.add((slip.seat, slip.foreign))
            self.news = _news_of_slips([slip])

    def missing(self, now: Situation) -> list[Player]:
        """Whose cards of this round, or whose slips, are still to be shown."""
        game = now.wall_game
        if not self.is_for_slips(game):
            return [player for table in game.tables.values() for player in missing(game, now.step, table)]
        due = [r for r in game.rounds.values() if is_laid_ahead(game, r) or r.number == now.step.round]
        with self._one_at_a_time:
            shown = {*self._empty, *self._doubts}
        return [
            player
            for player in game.players
            if any(not r.entry(player).done and (player.id, r.number) not in shown for r in due)
        ]

    def close(self, game: Game) -> str:
        """End the scan, and give what the board should say of the doubts that are left."""
        OPEN.pop(self.id, None)
        left = [
            _("{name} in round {round}", name=doubt.player.name, round=doubt.round)
            for doubt in self.doubts(game).values()
        ]
        if not left:
            return ""
        return ngettext(
            "A mark was in doubt, so its card is still open: {cards}.",
            "Marks were in doubt, so their cards are still open: {cards}.",
            len(left),
            cards=listing(left),
        )


def _news_of_slips(slips: Sequence[SlipEntries]) -> News:
    names = list(dict.fromkeys(slip.player.name for slip in slips if slip.player))
    new = [slip.player.name for slip in slips if slip.player and (slip.entries or slip.doubts)]
    if new:
        needs_a_look = any(slip.doubts or slip.problems for slip in slips)
        return News(f"✓ {listing(list(dict.fromkeys(new)), 40)}", "query" if needs_a_look else "taken")
    if not all(slip.player for slip in slips):
        return News(_("Left out"), "flat")
    if any(slip.empty for slip in slips):
        return News(_("No new mark: {names}", names=listing(names, 30)), "flat")
    return News(_("In already: {names}", names=listing(names, 30)), "tick")


def _news_of_cards(cards: CardEntries, *, has_problems: bool) -> News:
    has_problems = has_problems or bool(cards.problems)
    if cards.events:
        line = ngettext("{count} new card", "{count} new cards", cards.cards)
        return News(f"✓ {line}", "query" if has_problems else "taken")
    return News(cards.awaited or _("Nothing new was entered"), "flat" if has_problems else "")
