"""What a group needs once it plays for many nights: a calendar, tournaments and attendance."""
