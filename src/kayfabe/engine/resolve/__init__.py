"""Taking a move from its dice to its last effect, and foretelling what that will do."""
