"""What the trainer knows apart from any one game: flashcards, counting and progress."""
