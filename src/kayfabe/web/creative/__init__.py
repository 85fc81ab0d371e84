"""Creative's screen, the booth from which the night is run."""
