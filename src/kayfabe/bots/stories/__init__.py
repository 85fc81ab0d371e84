"""A career: how an automated Creative runs a promotion in which people play."""
