"""The broadcast. `client/tv` draws it."""
