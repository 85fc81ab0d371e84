"""Posting to a Discord channel, through its webhook."""
