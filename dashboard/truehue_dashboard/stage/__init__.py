"""The game as HTML: the wall for the room and the desk for the facilitator, with their scripts and styles."""
