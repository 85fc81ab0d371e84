"""Entrance music and the volume. `client/sound` makes the sounds."""
