"""What several screens share: what is public, a wrestler's moves, and the prompt. `client/table` draws it."""
