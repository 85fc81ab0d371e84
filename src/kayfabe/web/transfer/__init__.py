"""Moving rosters and promotions in and out."""
