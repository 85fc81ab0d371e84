"""Making a move, and answering its prompts."""
