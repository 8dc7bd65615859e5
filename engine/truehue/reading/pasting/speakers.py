"""Which player each name in a chat or a form stands for."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from truehue.game.model import Game
from truehue.reading.names import Likeness, Roster, asides, same_name, spelling, unnumbered, without_asides
from truehue.reading.pasting.lines import digest


@dataclass(frozen=True)
class Newcomer:
    """The choice to add a name as a player."""

    group: str | None = None


Choice = int | Newcomer | None  # a player's id, a new player, or nobody


@dataclass(frozen=True)
class Speaker:
    """A name as it is written, the players who are most like it, and who it is, as far as that is settled."""

    name: str
    likeness: Likeness
    players: tuple[int, ...]
    is_settled: bool = False
    choice: Choice = None


def new_name(written: str, chosen: Mapping[str, Choice]) -> str:
    """What a newcomer is called. Sam (Sales) and Sam (IT) keep what tells them apart."""
    bare = without_asides(written)
    others = (name for name, choice in chosen.items() if isinstance(choice, Newcomer) and name != written)
    return written if any(same_name(without_asides(other)) == same_name(bare) for other in others) else bare


class Speakers:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._roster = Roster({player.id: player.name for player in game.players})

    def likeness(self, written: str) -> Likeness:
        return self._roster.nearest(written)[0]

    def knows(self, written: str) -> bool:
        """Whether these words, all of them, are a name in this game."""
        likeness, players = self._roster.nearest(written)
        lengths = (len(spelling(self._game.by_id[id].name).split()) for id in players)
        has_more_words = len(spelling(without_asides(written)).split()) > max(lengths, default=0)
        is_shortened = likeness == Likeness.SHORT and not has_more_words
        return likeness >= Likeness.SPELLING or is_shortened or digest(written) in self._game.pasted_names

    def identify(self, names: Iterable[str], chosen: Mapping[str, Choice]) -> dict[str, Speaker]:
        """Settle each name by a choice, made now or in an earlier paste, or else by a clear likeness."""
        guessed = {name: self._by_likeness(name) for name in names}
        settled = {}
        for name, speaker in guessed.items():
            kept = self._game.pasted_names.get(digest(name), 0)
            if name in chosen or kept is None or kept in self._game.by_id:
                settled[name] = replace(speaker, is_settled=True, choice=chosen.get(name, kept))
        # Ana Ruiz and Ana Silva are not both the game's Ana, and nor are Ana (Sales) and Ana (IT).
        people = {(each.choice, _person(name)) for name, each in (guessed | settled).items()}
        claims = Counter(choice for choice, _who in people)
        numbered = {same_name(unnumbered(name)) for name in guessed if unnumbered(name) != name}
        for name, speaker in guessed.items():
            is_their_very_name = speaker.likeness >= Likeness.SPELLING and not asides(name)
            if same_name(name) in numbered or (claims[speaker.choice] > 1 and not is_their_very_name):
                guessed[name] = replace(speaker, is_settled=False, choice=None)
        return guessed | settled

    def _by_likeness(self, name: str) -> Speaker:
        likeness, players = self._roster.nearest(name)
        is_clear = likeness >= Likeness.SHORT and len(players) == 1
        return Speaker(name, likeness, players, is_clear, players[0] if is_clear else None)


def _person(name: str) -> tuple[str, str]:
    return spelling(without_asides(name)), asides(name)
