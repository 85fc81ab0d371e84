"""Playing with bots and an automated Creative. `client/solo` draws it."""
