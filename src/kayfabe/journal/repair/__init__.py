"""Making a sound file out of a damaged one. `Folder.repair` is the way in."""
