"""A bot that always plays its lowest card."""


def choose(view, rng):
    return min(view.legal_moves, key=view.strength)
