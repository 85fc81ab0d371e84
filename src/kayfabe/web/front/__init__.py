"""The front page, and the way into a room."""
