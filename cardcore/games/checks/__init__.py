"""The tests that every game passes, which a game of one's own can be given too."""
