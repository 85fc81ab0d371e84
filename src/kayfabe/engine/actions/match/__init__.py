"""Running a match."""
