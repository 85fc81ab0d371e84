"""Angles: playing them on the spot, planning them in secret, and cashing in a contract."""
