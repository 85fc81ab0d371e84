"""Who sits where. `client/seats` draws it."""
