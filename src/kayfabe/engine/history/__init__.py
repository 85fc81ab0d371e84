"""The facts that the journal stores, and folding them into a state."""
