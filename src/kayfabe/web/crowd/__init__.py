"""Cheers, boos and chants from those who are watching. `client/crowd` draws them."""
