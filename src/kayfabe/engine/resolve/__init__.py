"""Taking a move from its dice to its last effect, and predicting what it will do."""
