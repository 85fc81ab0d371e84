"""Drafts moves and Gimmicks from text pasted out of a PDF. Start with `reader.read_paste`."""
