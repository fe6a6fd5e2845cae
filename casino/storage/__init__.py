"""The save and its upgrades, the vault that keeps it, and the files that players take away."""
