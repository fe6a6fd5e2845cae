"""The Lab's screens, and the questions that they ask of `casino.lab`."""
