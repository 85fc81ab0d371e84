"""Preparing a show: the card, the notebook and the table's content."""
