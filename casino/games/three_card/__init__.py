"""Three-Card Showdown."""
