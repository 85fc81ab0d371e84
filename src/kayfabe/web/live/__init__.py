"""Open rooms, the sockets that follow them, and the protocol that keeps a screen up to date."""
