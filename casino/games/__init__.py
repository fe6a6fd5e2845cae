"""The games: rules as data, and a round as a state machine. No wallet, page or save in here."""
