"""The files that a player takes away and brings back: the backup, and the score list."""
