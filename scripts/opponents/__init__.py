"""What ``cardbot tournament`` cannot measure: rivals that need the whole game, and reviews."""
