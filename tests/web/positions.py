"""Matches that are played in the library and put on a table, which is quicker than clicking."""

from operator import itemgetter
from random import Random

from cardcore.bots import choose_move
from cardcore.games import GAMES
from tests.games.helpers import NOT_WON_BY_CHANCE
from tests.web.visitor import Page, Player


def played(name, until, seed="Friday", *, choose=itemgetter(0), **rules):
    """A game in which each seat has made its first legal move, or bid 3, until the condition."""
    game = GAMES[name](seed, **rules)
    while not until(game):
        moves = game.legal_moves()
        if name in NOT_WON_BY_CHANCE:
            moves = [choose_move(game.view(game.turn), Random(0), "casual")]
        game.play(3 if 3 in moves else choose(moves))
    return game


def deals(count):
    return lambda game: len(game.deal_scores) == count


def last_turn(name, seed="Friday", seat=0, **rules):
    """A match at the last move that the seat makes in it."""
    moves = played(name, lambda game: game.is_over, seed, **rules).moves
    return played(name, lambda g: len(g.moves) >= len(moves) - 4 and g.turn == seat, seed, **rules)


def lay_out(database, player, game, *, seen=0, snapshot=(), **state):
    """Put the game on the player's table, as if everyone seated there had played it."""
    document = database.document(player)
    seats = (document["company"] or {"seats": [[["", ""], False]]})["seats"]
    document["log"] = []
    document["state"] |= {
        "game": game.snapshot() | dict(snapshot),
        "moves_made": len(game.moves),
        "deals_seen": [seen] * game.players,
        "stints": [[n, 0, person and person[1]] for n, (person, *_) in enumerate(seats)],
        **state,
    }
    database.replace(player, document)
    return player.look()


def seated_at(app, database, game, cookie=None, **options):
    """Someone who is playing that game alone."""
    player = Player(app, game.name, cookie)
    player.do("start")
    lay_out(database, player, game, **options)
    return player


def get(visitor, path):
    return Page(visitor.client.get(path))


def rows(page, table):
    """Each row of the table's bodies and foot, as its cells' words."""
    found = page.soup.select(f"{table} :is(tbody, tfoot) tr")
    return [[" ".join(cell.get_text().split()) for cell in row.select("th, td")] for row in found]
