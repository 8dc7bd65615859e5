"""Turning scanned cards into a game's entries. Whatever is in doubt is left out, and reported."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from truehue.game.checks import card_faults, count_fault
from truehue.game.events import Entered, apply
from truehue.game.model import Game
from truehue.game.records import Entry, Kind, Player
from truehue.game.seating import group_label
from truehue.paper.markers import CARD_KINDS, goes_by_table, has_markers, table_numbers
from truehue.paper.scanning.scan_result import ScanResult
from truehue.rules.palette import STANDARD
from truehue.rules.true_colors import GUESSES, guess_word
from truehue.text import isolated, listing, quoted
from truehue.words import _, ngettext

Table = tuple[Player, ...]

_COLORS = [color.name for color in STANDARD]


@dataclass(frozen=True)
class CardEntries:
    """The events that enter scanned cards, and the problems to report.

    `filled` is how many cards they enter in each round. One that was entered before does not count again.
    """

    events: tuple[Entered, ...]
    filled: Mapping[int, int]
    problems: tuple[str, ...]
    awaited: str = ""  # what a live camera has yet to see of a box of votes

    @property
    def cards(self) -> int:
        return sum(self.filled.values())


def entries_from_cards(
    game: Game,
    scans: Iterable[ScanResult],
    round: int,
    table: str | None,
    *,
    secret: bool,
    live: bool = False,
) -> CardEntries:
    """Work out what the cards in these photos enter. With `secret`, no sentence names a card.

    `round` and `table` are the board's, and serve a photo that has no such card of its own. A `live` camera
    also sees a box while it is laid out, so it takes one only when its total is right.
    """
    if not has_markers(game.kind, game.palette):
        return CardEntries(
            (), {}, (_("This game has its own colors, which cannot be scanned. Type its cards in."),)
        )
    seen = _CardsSeen(game, round, secret, live)
    for scan in scans:
        try:
            seen.add(scan, _round_of(game, scan, round), _table_of(game, scan, table))
        except _UnusablePhoto as reason:
            seen.report_on_photo(scan, str(reason))
    return seen.enter()


class _UnusablePhoto(Exception):
    """Raised, with the reason, when nothing can be taken from a photo."""


def _round_of(game: Game, scan: ScanResult, board: int) -> int:
    """Return the round of the photo's round card, or else the board's."""
    if not scan.cards:
        raise _UnusablePhoto(
            _("No player’s card was found. Lay the cards face up and apart, come closer and hold still.")
        )
    if len(scan.rounds) > 1:
        raise _UnusablePhoto(
            _("There is more than one round card, so nothing was entered. Leave only one in the picture.")
        )
    if (round := scan.round or board) not in game.rounds:
        raise _UnusablePhoto(
            _("This game has no round {round}, so nothing was entered. Use another round card.", round=round)
        )
    return round


def _table_of(game: Game, scan: ScanResult, board: str | None) -> Table:
    """Return the players whose cards the photo may show. In Colorful that is everybody."""
    if not goes_by_table(game.kind):
        return game.players
    if len(scan.tables) > 1:
        raise _UnusablePhoto(
            _("There is more than one table card, so nothing was entered. Leave only one in the picture.")
        )
    tables = list(game.tables.values())
    table = tables[0] if len(tables) == 1 else game.tables.get(board)
    if number := scan.table:
        # A kit that was printed without a game numbers the tables from 1, whatever they are called.
        by_card = dict(enumerate(tables, 1))
        by_card |= {card: game.tables[group] for group, card in table_numbers(game).items()}
        if number not in by_card:
            raise _UnusablePhoto(
                _(
                    "This game has no table {table}, so nothing was entered. Use another table card.",
                    table=number,
                )
            )
        table = by_card[number]
    if table is None:
        raise _UnusablePhoto(
            _("Which table is this? Open it on the board, or lay its table card in the picture.")
        )
    if game.color_of(table[0]) is None:
        raise _UnusablePhoto(
            _("This table goes by seat number, not by color, so it cannot be scanned. Type it in.")
        )
    return table


class _CardsSeen:
    """Gathers the cards of all photos before entering any, so that their order settles no conflict."""

    def __init__(self, game: Game, board: int, secret: bool, live: bool) -> None:
        self.game, self.board, self.secret, self.live = game, board, secret, live
        self.awaited = ""
        self.laid: defaultdict[tuple[int, Player], Counter[str]] = defaultdict(Counter)
        self.boxes: defaultdict[tuple[int, Table], list[Counter[Player]]] = defaultdict(list)
        self.entries: defaultdict[int, dict[int, Entry]] = defaultdict(dict)
        self.filled: Counter[int] = Counter()
        self.problems: list[str] = []

    def add(self, scan: ScanResult, round: int, table: Table) -> None:
        kind = self.game.kind
        seated = {player.place if goes_by_table(kind) else player.seat: player for player in table}
        cards = [card for card in scan.cards if card.kind in CARD_KINDS[kind]]
        if others := len(scan.cards) - len(cards):
            self.report_on_photo(scan, _other_game_notice(kind, others))
        if empty := sorted({card.seat for card in cards} - seated.keys()):
            self.report_on_photo(scan, _no_such_player_notice(kind, listing([str(seat) for seat in empty])))

        box: Counter[Player] = Counter()
        for card, copies in Counter(card for card in cards if card.seat in seated).items():
            player = seated[card.seat]
            if self.game.rounds[round].entry(player).away:
                self._report(
                    round,
                    _("{name} is marked as away, so their cards were left out.", name=isolated(player.name)),
                )
            elif card.value is None:
                box[player] = copies
            else:
                self.laid[round, player] |= Counter({card.value: copies})
        if box:
            self.boxes[round, table].append(box)

    def enter(self) -> CardEntries:
        for (round, player), laid in self.laid.items():
            self._enter_laid(round, player, laid)
        for (round, table), boxes in self.boxes.items():
            self._enter_votes(round, table, boxes)
        for fault in card_faults(self.game, self.game.players):
            if fault.player.id in self.entries.get(fault.round, ()):
                self._report(fault.round, fault.sentence(secret=self.secret))
        events = tuple(Entered(round, entries) for round, entries in sorted(self.entries.items()))
        return CardEntries(
            events, dict(sorted(self.filled.items())), tuple(dict.fromkeys(self.problems)), self.awaited
        )

    def _enter_laid(self, round: int, player: Player, laid: Counter[str]) -> None:
        """Enter one player's colors or guess, unless they are too many or differ from what is entered."""
        entry = self.game.rounds[round].entry(player)
        had = Counter([entry.guess] if entry.guess else [_COLORS[color] for color in entry.colors])
        new = list(laid - had)
        due = self.game.cards_due if self.game.rules.plays_colors else 1
        has_duplicates = laid.total() > len(laid)
        if has_duplicates or laid.total() > due:
            self._report(round, self._too_many(player, laid))
        elif new and had.total() + len(new) > due:
            self._report(round, self._already_has(player, had, new))
        elif new:
            self.filled[round] += len(new)
            colors = tuple(_COLORS.index(value) for value in new if value in _COLORS)
            guess = next((guess for guess in GUESSES if guess in new), None)
            self._enter(round, player, replace(entry, colors=entry.colors + colors, guess=guess))

    def _too_many(self, player: Player, laid: Counter[str]) -> str:
        name = isolated(player.name)
        if self.secret:
            return ngettext(
                "{count} card was seen for {name}, so none was entered.",
                "{count} cards were seen for {name}, so none was entered.",
                laid.total(),
                name=name,
            )
        return ngettext(
            "{count} card was seen for {name} ({cards}), so none was entered.",
            "{count} cards were seen for {name} ({cards}), so none was entered.",
            laid.total(),
            name=name,
            cards=self._named(laid.elements()),
        )

    def _already_has(self, player: Player, had: Iterable[str], seen: Iterable[str]) -> str:
        name = isolated(player.name)
        if self.secret:
            return _(
                "{name} already has a card, but the picture shows another. Nothing was changed.", name=name
            )
        return _(
            "{name} already has {had}, but the picture shows {seen}. Nothing was changed.",
            name=name,
            had=self._named(had),
            seen=self._named(seen),
        )

    def _enter_votes(self, round: int, table: Table, boxes: list[Counter[Player]]) -> None:
        """Enter one table's votes, if all photos agree. Votes look alike, so photos cannot be added up."""
        label = isolated(group_label(self.game, table[0].group))
        box = boxes[0]
        entries = {player: self.game.rounds[round].entry(player) for player in table}
        present = {player: entry for player, entry in entries.items() if not entry.away}
        if self.live and box.total() != 2 * len(present):
            self.awaited = _("Votes in view: {count} of {due}.", count=box.total(), due=2 * len(present))
        elif any(other != box for other in boxes):
            self._report(round, _pictures_differ(label))
        elif any(entry.votes not in (None, box[player]) for player, entry in present.items()):
            self._report(round, _differs_from_the_board(label))
        else:
            for player, entry in present.items():
                if entry.votes is None:
                    self.filled[round] += box[player]
                    self._enter(round, player, replace(entry, votes=box[player]))
            if fault := count_fault(self.game, self.game.rounds[round], table):
                self._report(round, fault)

    def _enter(self, round: int, player: Player, entry: Entry) -> None:
        self.entries[round][player.id] = entry
        self.game = apply(self.game, Entered(round, {player.id: entry}))

    def _report(self, round: int, sentence: str) -> None:
        if round != self.board:
            sentence = _("Round {round}: {sentence}", round=round, sentence=sentence)
        self.problems.append(sentence)

    def report_on_photo(self, scan: ScanResult, sentence: str) -> None:
        self.problems.append(_("{place}: {sentence}", place=isolated(scan.photo), sentence=sentence))

    def _named(self, values: Iterable[str]) -> str:
        """List colors, as this game calls them, and guesses."""
        names = {usual: color.name for usual, color in zip(_COLORS, self.game.palette, strict=False)}
        names |= {guess: quoted(guess_word(guess)) for guess in GUESSES}
        return listing([names[value] for value in values])


def _other_game_notice(kind: Kind, count: int) -> str:
    if kind == "colorful":
        return ngettext(
            "Left out {count} card of the other game, True Colors.",
            "Left out {count} cards of the other game, True Colors.",
            count,
        )
    return ngettext(
        "Left out {count} card of the other game, Colorful.",
        "Left out {count} cards of the other game, Colorful.",
        count,
    )


def _no_such_player_notice(kind: Kind, numbers: str) -> str:
    if goes_by_table(kind):
        return _("Left out the cards of places that are not at this table: {places}.", places=numbers)
    return _("Left out the cards of seats that are not in this game: {seats}.", seats=numbers)


def _pictures_differ(table: str) -> str:
    if table:
        return _(
            "Two pictures differ on the votes of {table}, so neither was counted. Show all in one.",
            table=table,
        )
    return _("Two pictures differ on the votes, so neither was counted. Show all in one.")


def _differs_from_the_board(table: str) -> str:
    if table:
        return _(
            "The picture differs from the votes of {table} as entered. Undo those first, or type it in.",
            table=table,
        )
    return _("The picture differs from the votes as entered. Undo those first, or type it in.")
