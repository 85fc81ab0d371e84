"""Drafting a card, and making up wrestlers for it."""
