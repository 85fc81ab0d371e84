"""A promotion at one moment, and the offers and commands that change it."""
