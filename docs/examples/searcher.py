"""A bot for Hearts that tries each move on deals that it imagines."""

DEALS = 20


def choose(view, rng):
    points = dict.fromkeys(view.legal_moves, 0)
    for _ in range(DEALS):
        game = view.imagine(rng)
        for move in points:
            points[move] += play_out(game.copy(), move, rng)[view.seat]
    return min(points, key=points.get)  # where points are good, take the max


def play_out(game, move, rng):
    """Each seat's points for the deal, if everyone goes on at random."""
    game.play(move)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
    return game.deal_scores[-1]
