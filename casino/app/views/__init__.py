"""The markup of the screens: pure functions from state to HTML."""
