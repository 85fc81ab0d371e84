"""A career under an automated Creative: what it does to tell a story, and how a player answers."""
