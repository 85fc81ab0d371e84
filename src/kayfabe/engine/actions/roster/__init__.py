"""Signing wrestlers, and changing their sheets and the promotion's."""
