"""What a camera's frames add up to. One frame decides nothing: it may be blurred, or have a thumb in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from truehue.paper.markers import Card
from truehue.paper.scanning.scan_result import Marks, Reading, Slip

_FRAMES_FOR_A_MARK = 2
_FRAMES_FOR_A_CARD = 3  # one more, so that the round card beside it has been found too
_PATIENCE = 0.7  # seconds, before a doubt, a change of mind or a box of votes is believed
_GONE = 1.0  # seconds out of sight, after which a slip or a card counts as shown anew
_CUT_OFF = 2.0  # seconds for which a part of a slip stays in view, unlike one that is being held up

Place = tuple[tuple[int, ...], tuple[int, ...]]  # the round cards and the table cards in view
Value = TypeVar("Value")


@dataclass
class _Run(Generic[Value]):
    """How long one thing has read the same."""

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
        return self.frames > _FRAMES_FOR_A_MARK and self.latest - self.since >= _PATIENCE


@dataclass
class _HeldSlip:
    """A slip in view. Each column is settled by itself, so no one frame need show them all."""

    in_view: _Run[None]
    runs: list[_Run[Marks | None]]
    settled: dict[int, Marks | None] = field(default_factory=dict)
    pieces: dict[int, bytes] = field(default_factory=dict)

    def see(self, seen: Sequence[Slip], time: float) -> Slip | None:
        """The slip, if this frame has settled its last column or changed one."""
        before = dict(self.settled)
        self.in_view.see(None, time)
        for slip in seen:
            self.pieces.update(slip.pieces)
        for column, run in enumerate(self.runs):
            readings = {slip.colors[column] for slip in seen}
            run.see(readings.pop() if len(readings) == 1 else None, time)
            self._settle(column, run)
        if self.settled == before or len(self.settled) < len(self.runs):
            return None
        colors = tuple(marks for column, marks in sorted(self.settled.items()))
        return replace(seen[0], colors=colors, pieces=dict(self.pieces))

    def _settle(self, column: int, run: _Run[Marks | None]) -> None:
        is_clear = run.value is not None and run.frames >= _FRAMES_FOR_A_MARK
        # Blur hides faint pencil, so a mark that turns up in an empty column is believed at once.
        is_open = self.settled.get(column, ()) == ()
        if (is_clear and is_open) or run.has_lasted:
            self.settled[column] = run.value
        elif column not in self.settled and self.in_view.has_lasted:
            self.settled[column] = None


class Watch:
    """Give it each frame's reading in turn, with the time in seconds."""

    def __init__(self) -> None:
        self._slips: dict[tuple[int, int, int], _HeldSlip] = {}
        self._cut_slip: _Run[bool] = _Run(False, 0, 0)
        self._place: _Run[Place] = _Run(((), ()), 0, 0)
        self._cards: dict[Card, _Run[int]] = {}
        self._taken_at: dict[Card, Place] = {}
        self._box: _Run[tuple[Card, ...]] = _Run((), 0, 0)
        self._boxes_taken: dict[tuple[Card, ...], Place] = {}

    def see(self, frame: Reading, time: float) -> Reading:
        """What has become sure with this frame. While a thing stays in view, it is not given again."""
        slips = self._see_slips(frame, time)
        self._see_place(frame, time)
        cards = [*self._see_cards(frame, time), *self._see_votes(frame, time)]
        rounds, tables = self._place.value
        return Reading(
            frame.photo, rounds, tables, tuple(cards), tuple(slips), self._see_cut_slip(frame, time)
        )

    def _see_cut_slip(self, frame: Reading, time: float) -> bool:
        """True once, when a slip that cannot be read has been the only one in view for long enough."""
        run = self._cut_slip
        was_said = run.latest - run.since >= _CUT_OFF
        run.see(frame.has_cut_slip and not frame.slips, time)
        return run.value and time - run.since >= _CUT_OFF and not was_said

    def _see_slips(self, frame: Reading, time: float) -> list[Slip]:
        in_view: dict[tuple[int, int, int], list[Slip]] = {}
        for slip in frame.slips:
            in_view.setdefault(slip.identity, []).append(slip)
        self._slips = {
            key: held
            for key, held in self._slips.items()
            if key in in_view or time - held.in_view.latest < _GONE
        }
        sure = []
        for key, seen in in_view.items():
            if key not in self._slips:
                runs = [_Run(marks, time, time) for marks in seen[0].colors]
                self._slips[key] = _HeldSlip(_Run(None, time, time), runs)
            if taken := self._slips[key].see(seen, time):
                sure.append(taken)
        return sure

    def _see_place(self, frame: Reading, time: float) -> None:
        """A hand over the round card or the table card must not send the cards elsewhere."""
        before = rounds, tables = self._place.value
        seen, remembered = (frame.rounds, frame.tables), (frame.rounds or rounds, frame.tables or tables)
        if seen == remembered or time - self._place.latest >= _GONE:
            self._place.see(seen, time)
        elif remembered != before:
            self._place.see(remembered, time)
        if self._place.value != before and (len(rounds) > 1 or len(tables) > 1):
            # Nothing could be entered while it was unclear where, so that is given again.
            self._taken_at = {card: place for card, place in self._taken_at.items() if place != before}
            self._boxes_taken = {box: place for box, place in self._boxes_taken.items() if place != before}

    def _see_cards(self, frame: Reading, time: float) -> list[Card]:
        """With a new card come those beside it, so that two for one player are seen to be two.

        A card that still lies there when the round card is changed belongs to the round before.
        """
        in_view = Counter(card for card in frame.cards if card.kind != "vote")
        for card, run in list(self._cards.items()):
            if card not in in_view and time - run.latest >= _GONE:
                del self._cards[card]
                self._taken_at.pop(card, None)
        for card, copies in in_view.items():
            self._cards.setdefault(card, _Run(copies, time, time)).see(copies, time)
        steady = [card for card in in_view if self._cards[card].frames >= _FRAMES_FOR_A_CARD]
        if all(card in self._taken_at for card in steady):
            return []
        place = self._place.value
        here = [card for card in steady if self._taken_at.setdefault(card, place) == place]
        return [card for card in here for copy in range(in_view[card])]

    def _see_votes(self, frame: Reading, time: float) -> list[Card]:
        """Votes for one player all look alike, so frames cannot add up: the whole box must lie still."""
        box = tuple(sorted((card for card in frame.cards if card.kind == "vote"), key=lambda card: card.seat))
        self._box.see(box, time)
        if not self._box.has_lasted or box in self._boxes_taken:
            return []
        self._boxes_taken = {**self._boxes_taken, box: self._place.value} if box else {}
        return list(box)
