"""The season's pages and their API."""
