"""One folder a game. Only `catalogue` names them."""
