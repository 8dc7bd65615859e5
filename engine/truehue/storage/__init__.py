"""What is kept in the data folder: saved games, classes, packs and preferences."""
