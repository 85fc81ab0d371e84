"""English for the log, commentary, bots and recaps. It knows nothing of the game, and imports nothing from it."""
