"""The player's screen. `client/play` draws it."""
