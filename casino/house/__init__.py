"""What all games share: the visit and its wallet, the ledger, and the save."""
