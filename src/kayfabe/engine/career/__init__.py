"""Playing a scene of a story: its words, its prices and what comes of it."""
