"""Creative's desk, for the work between shows. `client/desk` draws it."""
