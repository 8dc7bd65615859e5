"""The paper side of a game: `printing`, `scanning`, and the markers and the slip layout that both go by."""
