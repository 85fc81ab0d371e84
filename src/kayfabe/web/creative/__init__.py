"""The panels of Creative's booth, the screen from which the night is run. Their templates are in `creative/`."""
