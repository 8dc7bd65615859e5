"""Adding up a live camera's frames. One frame decides nothing: it may be blurred, or have a thumb in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from truehue.paper.markers import Card
from truehue.paper.scanning.scan_result import Identity, Marks, ScanResult, Slip

_FRAMES_FOR_A_MARK = 2
_FRAMES_FOR_A_CARD = 3  # one more, so that the round card beside it has been found too
_SETTLE_SECONDS = 0.7  # seconds, before a doubt, a change of mind or a box of votes is believed
_GONE_SECONDS = 1.0  # seconds out of sight, after which a slip or a card counts as shown anew
_CUT_OFF_SECONDS = 2.0  # seconds for which a part of a slip stays in view, unlike one that is being held up

RoundAndTable = tuple[tuple[int, ...], tuple[int, ...]]  # the round cards and the table cards in view
Value = TypeVar("Value")


@dataclass
class _Streak(Generic[Value]):
    """A value, and for how many frames and seconds it has stayed the same."""

    value: Value
    since: float
    latest: float
    frames: int = 0

    def see(self, value: Value, time: float) -> None:
        if value != self.value:
            self.value, self.since, self.frames = value, time, 0
        self.frames += 1
        self.latest = time

    @property
    def has_lasted(self) -> bool:
        return self.frames > _FRAMES_FOR_A_MARK and self.latest - self.since >= _SETTLE_SECONDS


@dataclass
class _HeldSlip:
    """A slip in view. Each column is settled by itself, so no one frame need show them all."""

    in_view: _Streak[None]
    streaks: list[_Streak[Marks | None]]
    settled: dict[int, Marks | None] = field(default_factory=dict)
    pieces: dict[int, bytes] = field(default_factory=dict)

    def see(self, seen: Sequence[Slip], time: float) -> Slip | None:
        """Take in one frame. Return the slip if that has settled its last column, or changed one."""
        before = dict(self.settled)
        self.in_view.see(None, time)
        for slip in seen:
            self.pieces.update(slip.pieces)
        for column, streak in enumerate(self.streaks):
            readings = {slip.colors[column] for slip in seen}
            streak.see(readings.pop() if len(readings) == 1 else None, time)
            self._settle(column, streak)
        if self.settled == before or len(self.settled) < len(self.streaks):
            return None
        colors = tuple(marks for column, marks in sorted(self.settled.items()))
        return replace(seen[0], colors=colors, pieces=dict(self.pieces))

    def _settle(self, column: int, streak: _Streak[Marks | None]) -> None:
        is_clear = streak.value is not None and streak.frames >= _FRAMES_FOR_A_MARK
        # Blur hides faint pencil, so a mark that turns up in an empty column is believed at once.
        is_open = self.settled.get(column, ()) == ()
        if (is_clear and is_open) or streak.has_lasted:
            self.settled[column] = streak.value
        elif column not in self.settled and self.in_view.has_lasted:
            self.settled[column] = None


class FrameTracker:
    """Follows cards and slips from frame to frame. Call `see` for each, with the time in seconds."""

    def __init__(self) -> None:
        self._slips: dict[Identity, _HeldSlip] = {}
        self._cut_slip: _Streak[bool] = _Streak(False, 0, 0)
        self._place: _Streak[RoundAndTable] = _Streak(((), ()), 0, 0)
        self._cards: dict[Card, _Streak[int]] = {}
        self._taken_at: dict[Card, RoundAndTable] = {}
        self._box: _Streak[tuple[Card, ...]] = _Streak((), 0, 0)
        self._boxes_taken: dict[tuple[Card, ...], RoundAndTable] = {}

    def see(self, frame: ScanResult, time: float) -> ScanResult:
        """Return what has become sure with this frame. While a thing stays in view, it is given once."""
        slips = self._see_slips(frame, time)
        self._see_place(frame, time)
        cards = [*self._see_cards(frame, time), *self._see_votes(frame, time)]
        rounds, tables = self._place.value
        return ScanResult(
            frame.photo, rounds, tables, tuple(cards), tuple(slips), self._see_cut_slip(frame, time)
        )

    def _see_cut_slip(self, frame: ScanResult, time: float) -> bool:
        """Return true once, when a slip that cannot be read has been the only one in view for long enough."""
        streak = self._cut_slip
        was_said = streak.latest - streak.since >= _CUT_OFF_SECONDS
        streak.see(frame.has_cut_slip and not frame.slips, time)
        return streak.value and time - streak.since >= _CUT_OFF_SECONDS and not was_said

    def _see_slips(self, frame: ScanResult, time: float) -> list[Slip]:
        in_view: dict[Identity, list[Slip]] = {}
        for slip in frame.slips:
            in_view.setdefault(slip.identity, []).append(slip)
        self._slips = {
            key: held
            for key, held in self._slips.items()
            if key in in_view or time - held.in_view.latest < _GONE_SECONDS
        }
        sure = []
        for key, seen in in_view.items():
            if key not in self._slips:
                streaks = [_Streak(marks, time, time) for marks in seen[0].colors]
                self._slips[key] = _HeldSlip(_Streak(None, time, time), streaks)
            if taken := self._slips[key].see(seen, time):
                sure.append(taken)
        return sure

    def _see_place(self, frame: ScanResult, time: float) -> None:
        """Track the round card and the table card, and remember them while a hand covers them briefly."""
        before = rounds, tables = self._place.value
        seen, remembered = (frame.rounds, frame.tables), (frame.rounds or rounds, frame.tables or tables)
        if seen == remembered or time - self._place.latest >= _GONE_SECONDS:
            self._place.see(seen, time)
        elif remembered != before:
            self._place.see(remembered, time)
        if self._place.value != before and (len(rounds) > 1 or len(tables) > 1):
            # Nothing could be entered while it was unclear where, so that is given again.
            self._taken_at = {card: place for card, place in self._taken_at.items() if place != before}
            self._boxes_taken = {box: place for box, place in self._boxes_taken.items() if place != before}

    def _see_cards(self, frame: ScanResult, time: float) -> list[Card]:
        """Return the steady colors and guesses, whenever one of them is new.

        The others come along, so that two cards for one player are seen to be two. A card that still lies
        there when the round card is changed belongs to the round before.
        """
        in_view = Counter(card for card in frame.cards if card.kind != "vote")
        for card, streak in list(self._cards.items()):
            if card not in in_view and time - streak.latest >= _GONE_SECONDS:
                del self._cards[card]
                self._taken_at.pop(card, None)
        for card, copies in in_view.items():
            self._cards.setdefault(card, _Streak(copies, time, time)).see(copies, time)
        steady = [card for card in in_view if self._cards[card].frames >= _FRAMES_FOR_A_CARD]
        if all(card in self._taken_at for card in steady):
            return []
        place = self._place.value
        here = [card for card in steady if self._taken_at.setdefault(card, place) == place]
        return [card for card in here for copy in range(in_view[card])]

    def _see_votes(self, frame: ScanResult, time: float) -> list[Card]:
        """Return all the votes in view, once they have lain still.

        Votes for one player all look alike, so frames cannot be added up.
        """
        box = tuple(sorted((card for card in frame.cards if card.kind == "vote"), key=lambda card: card.seat))
        self._box.see(box, time)
        if not self._box.has_lasted or box in self._boxes_taken:
            return []
        self._boxes_taken = {**self._boxes_taken, box: self._place.value} if box else {}
        return list(box)
