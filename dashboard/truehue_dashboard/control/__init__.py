"""From a key or a click to a saved game: commands, what they do, and each window's state."""
