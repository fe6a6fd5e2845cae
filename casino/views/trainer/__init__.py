"""The trainer's front page and its drills."""
