"""Blackjack. One engine plays every table; they differ by their rules alone."""
