"""What every game is made of. It knows no game, wallet, page or save."""
