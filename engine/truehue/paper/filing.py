"""From what photos show to what is entered. Whatever is in doubt is left out, and said."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from truehue.game.checks import card_faults, count_fault
from truehue.game.events import Entered, apply
from truehue.game.model import WORDS, Entry, Game, Player
from truehue.game.seating import group_label
from truehue.paper.markers import Reading, has_markers, table_numbers
from truehue.rules.palette import STANDARD
from truehue.rules.true_colors import GUESSES
from truehue.text import counted, ended, isolated, listing

Table = tuple[Player, ...]

_COLORS = [color.name for color in STANDARD]


@dataclass(frozen=True)
class Filing:
    """`filled` is how many cards the events enter in each round. One entered before does not count again."""

    events: tuple[Entered, ...]
    filled: Mapping[int, int]
    problems: tuple[str, ...]

    @property
    def cards(self) -> int:
        return sum(self.filled.values())


def file_readings(
    game: Game, readings: Iterable[Reading], round: int, table: str | None, *, secret: bool
) -> Filing:
    """`round` and `table` are the board's, and serve a photo that has no such card of its own."""
    if not has_markers(game.kind, game.palette):
        return Filing((), {}, ("This game has its own colors, which cannot be scanned. Type its cards in.",))
    clerk = _Clerk(game, round, secret)
    for reading in readings:
        try:
            clerk.sort(reading, _round(game, reading, round), _table(game, reading, table))
        except _Doubt as doubt:
            clerk.problems.append(f"{isolated(reading.photo)}: {doubt}")
    return clerk.file()


class _Doubt(Exception):
    """Why nothing is taken from a photo."""


def _round(game: Game, reading: Reading, board: int) -> int:
    if not reading.cards:
        raise _Doubt(
            "No player’s card was found. Lay the cards face up and apart, come closer and hold still."
        )
    if len(reading.rounds) > 1:
        raise _Doubt(
            "There is more than one round card, so nothing was entered. Leave only one in the picture."
        )
    if (round := reading.round or board) not in game.rounds:
        raise _Doubt(f"This game has no round {round}, so nothing was entered. Use another round card.")
    return round


def _table(game: Game, reading: Reading, board: str | None) -> Table:
    """Those whose cards the photo may show. A Colorful card tells its seat, whatever its table."""
    if game.kind == "colorful":
        return game.players
    if len(reading.tables) > 1:
        raise _Doubt(
            "There is more than one table card, so nothing was entered. Leave only one in the picture."
        )
    tables = list(game.tables.values())
    table = tables[0] if len(tables) == 1 else game.tables.get(board)
    if number := reading.table:
        # A kit that was printed without a game numbers the tables from 1, whatever they are called.
        by_card = dict(enumerate(tables, 1)) | {n: game.tables[of] for of, n in table_numbers(game).items()}
        if number not in by_card:
            raise _Doubt(f"This game has no table {number}, so nothing was entered. Use another table card.")
        table = by_card[number]
    if table is None:
        raise _Doubt("Which table is this? Open it on the board, or lay its table card in the picture.")
    if game.color_of(table[0]) is None:
        raise _Doubt("This table goes by seat number, not by color, so it cannot be scanned. Type it in.")
    return table


class _Clerk:
    """Sorts the cards of all photos before entering any, so that their order settles no conflict."""

    def __init__(self, game: Game, board: int, secret: bool) -> None:
        self.game, self.board, self.secret = game, board, secret
        self.laid: defaultdict[tuple[int, Player], Counter[str]] = defaultdict(Counter)
        self.boxes: defaultdict[tuple[int, Table], list[Counter[Player]]] = defaultdict(list)
        self.entries: defaultdict[int, dict[int, Entry]] = defaultdict(dict)
        self.filled: Counter[int] = Counter()
        self.problems: list[str] = []

    def sort(self, reading: Reading, round: int, table: Table) -> None:
        colorful = self.game.kind == "colorful"
        seated = {player.seat if colorful else player.place: player for player in table}
        photo = isolated(reading.photo)
        cards = [card for card in reading.cards if (card.kind == "color") == colorful]
        if others := len(reading.cards) - len(cards):
            other = WORDS["true-colors" if colorful else "colorful"].game
            self.problems.append(f"{photo}: Left out {counted(others, 'card')} of the other game, {other}.")
        if empty := [str(seat) for seat in sorted({card.seat for card in cards} - seated.keys())]:
            lacking = "seats that are not in this game" if colorful else "places that are not at this table"
            self.problems.append(f"{photo}: Left out the cards of {lacking}: {listing(empty)}.")

        box: Counter[Player] = Counter()
        for card, copies in Counter(card for card in cards if card.seat in seated).items():
            player = seated[card.seat]
            if self.game.rounds[round].entry(player).away:
                self._say(round, f"{isolated(player.name)} is marked as away, so their cards were left out.")
            elif card.value is None:
                box[player] = copies
            else:
                self.laid[round, player] |= Counter({card.value: copies})
        if box:
            self.boxes[round, table].append(box)

    def file(self) -> Filing:
        for (round, player), laid in self.laid.items():
            self._file_laid(round, player, laid)
        for (round, table), boxes in self.boxes.items():
            self._file_votes(round, table, boxes)
        for fault in card_faults(self.game, self.game.players):
            if fault.player.id in self.entries.get(fault.round, ()):
                self._say(fault.round, fault.sentence(secret=self.secret))
        events = tuple(Entered(round, entries) for round, entries in sorted(self.entries.items()))
        return Filing(events, dict(sorted(self.filled.items())), tuple(dict.fromkeys(self.problems)))

    def _file_laid(self, round: int, player: Player, laid: Counter[str]) -> None:
        """One player's colors, or their guess."""
        entry = self.game.rounds[round].entry(player)
        had = Counter([entry.guess] if entry.guess else [_COLORS[color] for color in entry.colors])
        new = list(laid - had)
        name = isolated(player.name)
        due = self.game.cards_due if self.game.kind == "colorful" else 1
        if laid.total() > min(due, len(laid)):
            which = "" if self.secret else f" ({self._named(laid.elements())})"
            self._say(round, f"{laid.total()} cards were seen for {name}{which}, so none was entered.")
        elif new and had.total() + len(new) > due:
            was, seen = ("a card", "another") if self.secret else (self._named(had), self._named(new))
            differs = ended(f"{name} already has {was}, but the picture shows {seen}")
            self._say(round, f"{differs} Nothing was changed.")
        elif new:
            self.filled[round] += len(new)
            colors = tuple(_COLORS.index(value) for value in new if value in _COLORS)
            guess = next((guess for guess in GUESSES if guess in new), None)
            self._enter(round, player, replace(entry, colors=entry.colors + colors, guess=guess))

    def _file_votes(self, round: int, table: Table, boxes: list[Counter[Player]]) -> None:
        """Votes for one player all look alike, so two pictures cannot be added up."""
        label = group_label(self.game, table[0].group)
        votes = f"the votes of {isolated(label)}" if label else "the votes"
        box = boxes[0]
        present = {p: entry for p in table if not (entry := self.game.rounds[round].entry(p)).away}
        if any(other != box for other in boxes):
            self._say(round, f"Two pictures differ on {votes}, so neither was counted. Show all in one.")
        elif any(entry.votes not in (None, box[player]) for player, entry in present.items()):
            self._say(round, f"The picture differs from {votes} as entered. Undo those first, or type it in.")
        else:
            for player, entry in present.items():
                if entry.votes is None:
                    self.filled[round] += box[player]
                    self._enter(round, player, replace(entry, votes=box[player]))
            if fault := count_fault(self.game, self.game.rounds[round], table):
                self._say(round, fault)

    def _enter(self, round: int, player: Player, entry: Entry) -> None:
        self.entries[round][player.id] = entry
        self.game = apply(self.game, Entered(round, {player.id: entry}))

    def _say(self, round: int, sentence: str) -> None:
        self.problems.append(sentence if round == self.board else f"Round {round}: {sentence}")

    def _named(self, values: Iterable[str]) -> str:
        """Colors as this game calls them, and guesses."""
        palette = self.game.palette
        return listing([palette[_COLORS.index(v)].name if v in _COLORS else f"“{v}”" for v in values])
