"""What is kept on disk: saved games, their summaries, classes and packs, in the data folder."""
