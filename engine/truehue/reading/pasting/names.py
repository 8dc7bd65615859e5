"""Which player a name in a chat or a form stands for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2s

from truehue.game.model import Game
from truehue.reading.headings import plain
from truehue.text import folded

_DEVICE = r"(?:iphone|ipad|galaxy|pixel|android|macbook|chromebook|laptop|tablet|phone|pc)\b"
_AROUND_A_NAME = re.compile(
    rf"""\((?!\d+\))[^()]*\) | \[[^\[\]]*\]  # (she/her), [Guest], but not the 2 of Sam (2)
    | \b(?:she|he|they|ella|él|elle|il|sie|er)/[\w/]+
    | (?:['’]s)\ {_DEVICE}.*
    | ^{_DEVICE}\ (?:de\ |d['’]|von\ |of\ )
    | \ (?:iphone|ipad)\b.*
    | (?<=\w)@\S+ | \ [|–—-]\ .*""",
    re.IGNORECASE | re.VERBOSE,
)
_SHORTEST_START = 3  # of a first name: Sam is Samira, but Jo may be anybody
_MOST_LETTERS = 15


@dataclass(frozen=True)
class Newcomer:
    """The choice to add a name as a player."""

    group: str | None = None


Choice = int | Newcomer | None  # a player's id, a new player, or nobody


@dataclass(frozen=True)
class Match:
    """The ids of the players that a name may stand for."""

    players: tuple[int, ...] = ()
    is_sure: bool = False
    is_exact: bool = False


def digest(text: str) -> str:
    return blake2s(text.casefold().encode(), digest_size=5).hexdigest()


@lru_cache(maxsize=4096)
def bare_name(written: str) -> str:
    """Without pronouns, a device or a company: what a new player is called."""
    return " ".join(_AROUND_A_NAME.sub(" ", written).split()).strip("~@ ") or written


def new_name(written: str, chosen: Mapping[str, Choice]) -> str:
    """What a newcomer is called. Sam (Sales) and Sam (IT) keep what tells them apart."""
    bare = bare_name(written)
    others = (name for name, choice in chosen.items() if isinstance(choice, Newcomer) and name != written)
    return written if any(bare_name(other).casefold() == bare.casefold() for other in others) else bare


def _asides(written: str) -> str:
    """What stands around a name and may tell two people apart, as pronouns and devices do not."""
    found = (aside[0] for aside in _AROUND_A_NAME.finditer(written))
    return plain(" ".join(aside for aside in found if not re.search(rf"(?i)/|{_DEVICE}", aside)))


def _words(name: str) -> list[str]:
    return plain(folded(name)).split()


def _whole_forms(words: list[str]) -> set[str]:
    """As it is, as a login, and with the family name first."""
    return {"".join(words), " ".join(sorted(words))} - {""}


def _starts(word: str, shortest: int) -> set[str]:
    return {word, *(word[:length] for length in range(shortest, min(len(word), _MOST_LETTERS)))}


def _short_forms(first: str, rest: list[str]) -> Iterator[str]:
    """Ana, Ana L and Ana Lóp, for Ana López."""
    yield first
    for word in rest[:4]:
        yield from (f"{first} {start}" for start in _starts(word, len(word) if word.isdecimal() else 1))


class Roster:
    """Every way to write each player is listed ahead, so that a long chat costs a look-up a line."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._spelled: dict[str, list[int]] = {}
        self._whole: dict[str, list[int]] = {}
        self._short: dict[str, list[int]] = {}
        self._nicknames: dict[str, list[int]] = {}
        self._any_word: dict[str, list[int]] = {}
        for player in game.players:
            unnumbered = re.sub(r" \(\d+\)$", "", player.name)
            words = _words(bare_name(player.name))
            _list(self._spelled, {player.name.casefold(), unnumbered.casefold()}, player.id)
            _list(self._whole, _whole_forms(words) | _whole_forms(_words(unnumbered)), player.id)
            _list(self._any_word, words, player.id)
            if words:
                _list(self._short, _short_forms(words[0], words[1:]), player.id)
                starts = _starts(words[0], _SHORTEST_START)
                forms = (form for start in starts for form in _short_forms(start, words[1:]))
                _list(self._nicknames, forms, player.id)

    def knows(self, written: str) -> bool:
        """Whether these words, all of them, are a name in this game."""
        return digest(written) in self._game.pasted_names or bool(self._as_written(written).players)

    def match(self, written: str) -> Match:
        if (match := self._as_written(written)).players:
            return match
        if not (words := _words(bare_name(written))):
            return Match()
        # The chat may have more of a name than the game has.
        fuller = {id for form in _short_forms(words[0], words[1:]) for id in self._whole_named(form)}
        if fuller:
            return Match(tuple(sorted(fuller)), is_sure=len(fuller) == 1)
        parts = {*words, *_starts(words[0], _SHORTEST_START)}
        return Match(tuple(sorted({id for part in parts for id in self._any_word.get(part, ())})))

    def _whole_named(self, form: str) -> list[int]:
        return self._whole.get(" ".join(sorted(form.split())), [])

    def _as_written(self, written: str) -> Match:
        words = _words(bare_name(written))
        exact = self._spelled.get(written.casefold()) or next(
            (self._whole[form] for form in sorted(_whole_forms(words)) if form in self._whole), []
        )
        players = exact or self._short.get(" ".join(words)) or self._nicknames.get(" ".join(words), [])
        return Match(tuple(players), is_sure=len(players) == 1, is_exact=bool(exact))


def _list(index: dict[str, list[int]], forms: Iterable[str], player: int) -> None:
    for form in set(forms):
        index.setdefault(form, []).append(player)


@dataclass(frozen=True)
class Speaker:
    """A name as it is written, and who that is, as far as it is settled."""

    name: str
    match: Match
    is_settled: bool
    choice: Choice = None


def identify(
    game: Game, roster: Roster, names: Iterable[str], chosen: Mapping[str, Choice]
) -> dict[str, Speaker]:
    """What was chosen, now or in an earlier paste, comes before any likeness."""
    speakers = {}
    for name in names:
        match, kept = roster.match(name), game.pasted_names.get(digest(name), 0)
        if name in chosen:
            speakers[name] = Speaker(name, match, True, chosen[name])
        elif kept is None or kept in game.by_id:
            speakers[name] = Speaker(name, match, True, kept)
        else:
            speakers[name] = Speaker(name, match, match.is_sure, match.players[0] if match.is_sure else None)
    # Ana Ruiz and Ana Silva are not both the game's Ana, and nor are Ana (Sales) and Ana (IT).
    people = {(each.choice, *_words(bare_name(name)), _asides(name)) for name, each in speakers.items()}
    claims = Counter(person[0] for person in people)
    for name, speaker in speakers.items():
        is_their_very_name = speaker.match.is_exact and not _asides(name)
        is_by_likeness = not (is_their_very_name or name in chosen or digest(name) in game.pasted_names)
        if is_by_likeness and speaker.is_settled and claims[speaker.choice] > 1:
            speakers[name] = Speaker(name, speaker.match, False)
    return speakers
