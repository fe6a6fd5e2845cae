"""Exact odds, grading and drills. The coach reads the games, never the reverse."""
