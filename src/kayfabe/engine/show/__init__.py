"""How matches, segments, Episodes and careers begin and end."""
