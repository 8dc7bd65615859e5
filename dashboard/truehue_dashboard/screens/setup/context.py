"""What a new game follows on from, and so takes its usual choices from."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from truehue.game import setup
from truehue.game.model import Game
from truehue.game.records import Kind
from truehue.game.rulebook import RULES
from truehue.storage import group_files
from truehue.storage.folder import Folder
from truehue.storage.groups import Group
from truehue.storage.summaries import Summary, prompts_seen

_RECENT = 12  # games, whose prompts a game without a group avoids


@dataclass(frozen=True)
class Context:
    """`again` is the game that has just ended, and `compared` another group's, whose prompts are borrowed."""

    folder: Folder
    kind: Kind
    groups: Sequence[Group]
    games: Sequence[Summary]  # with the latest first
    again: Game | None
    compared: Game | None

    @classmethod
    def of_the_address(cls, folder: Folder) -> "Context":
        address = st.query_params
        again, compared = (
            folder.peek(address[name]) if name in address else None for name in ("again", "beside")
        )
        kind: Kind = next((kind for kind in RULES if kind == address.get("kind")), "colorful")
        return cls(folder, kind, group_files.load_all(folder)[0], folder.games(), again, compared)

    def group(self, group_id: str | None) -> Group | None:
        return next((group for group in self.groups if group.id == group_id), None)

    def games_of(self, group: Group | None) -> list[Summary]:
        return [game for game in self.games if group and game.group_id == group.id]

    def just_played(self, group: Group | None) -> Game | None:
        """The game that has just ended, unless another known group is to play now."""
        is_another = group and self.group(group.id) and self.again and self.again.group_id != group.id
        return None if is_another else self.again

    def last_game(self, group: Group | None) -> Game | None:
        """The last game of this kind for which these players made their own choices."""
        again = self.just_played(group)
        if again and again.kind == self.kind and not again.settings.borrows_prompts:
            return again
        own = (game for game in self.games_of(group) if game.kind == self.kind)
        chosen = (game for game in own if not (game.settings.borrows_prompts or game.settings.already_played))
        return next((self.folder.peek(game.id) for game in chosen), None)

    def prompts_seen(self, group: Group | None) -> list[str]:
        """The prompts to avoid: a known group's own, and for any other room those of the last games."""
        if self.group(group.id if group else None):
            return prompts_seen(self.games_of(group))
        return [*prompts_seen(self.games[:_RECENT]), *(setup.prompts_seen(self.again) if self.again else ())]
