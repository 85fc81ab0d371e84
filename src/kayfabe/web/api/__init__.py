"""The JSON API for founding a promotion and playing in it."""
