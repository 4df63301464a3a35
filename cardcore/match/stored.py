"""A match's stored form."""

import math

from cardcore.bots import LEVELS
from cardcore.games import Game
from cardcore.games.moves import read_move, write_move
from cardcore.match.model import Lobby, Match, StandIn, State, Terms
from cardcore.stored import read, read_below, read_row
from cardcore.tables.table import Document


def write_state(state: State) -> Document:
    """A lobby has rules and a deal's name where a match has a game."""
    if isinstance(state, Lobby):
        rules, level, is_practice, deal = state.terms
        return {"level": level, "practice": is_practice, "rules": vars(rules), "deal": deal}
    return {
        "level": state.level,
        "practice": state.is_practice,
        "game": state.game.snapshot(),
        "luck": state.luck,
        "moves_made": state.moves_made,
        "moved_at": state.moved_at,
        "numbers": state.numbers,
        "deals_seen": state.deals_seen,
        "chosen": [" ".join(map(write_move, moves)) for moves in state.chosen],
        "stand_ins": [[each.seat, each.first, each.end] for each in state.stand_ins],
    }


def read_state(kind: type[Game], document: Document) -> State:
    """What ``write_state`` wrote. Raises ValueError, LookupError or TypeError if it is not."""
    level, is_practice = document["level"], read(bool, document["practice"])
    if level not in LEVELS:
        raise ValueError("No such level")
    if "game" not in document:
        rules = kind.Rules(**document["rules"])
        return Lobby(Terms(rules, level, is_practice, read(str, document["deal"])))
    game = kind.restore(document["game"])
    seats, deals = game.players, len(game.deal_scores)
    match = Match(
        game,
        level,
        is_practice,
        read(str, document["luck"]),
        list(read_row(int, seats, document["numbers"])),
        [read_below(deals + 1, seen) for seen in read_row(int, seats, document["deals_seen"])],
        [tuple(map(read_move, text.split())) for text in read_row(str, seats, document["chosen"])],
        read(int, document["moves_made"]),
        read(float, document["moved_at"]),
        [
            StandIn(read_below(seats, seat), read(int, first), end and read(int, end))
            for seat, first, end in document["stand_ins"]
        ],
    )
    _check(match)
    return match


def _check(match: Match) -> None:
    if match.moves_made < 0 or not math.isfinite(match.moved_at):
        raise ValueError("The count or the time of the moves is impossible")
    if not (match.undecided or match.game.is_over):
        raise ValueError("Nobody is left to move")
    for seat, moves in enumerate(match.chosen):
        if moves and not set(moves) <= set(match.game.view_to_move(seat).legal_moves):
            raise ValueError("A seat has chosen what it may not")
