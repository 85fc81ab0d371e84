"""Wrestlers' pictures."""
