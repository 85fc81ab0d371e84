"""Running an Episode."""
