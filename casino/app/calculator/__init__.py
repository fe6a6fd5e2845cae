"""The calculator's screens, and its links."""
