"""A match's stored form."""

import math

from cardcore.bots import LEVELS
from cardcore.games import Game
from cardcore.games.moves import read_move, write_move
from cardcore.match.model import Chooser, Lobby, Match, Single, State, Terms
from cardcore.snapshots import read, read_below, read_row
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
        "stints": state.choosers,
        "single": state.single,
        "recorded": state.is_recorded,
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
            Chooser(
                read_below(seats, seat), read(int, first), name if name is None else read(str, name)
            )
            for seat, first, name in document["stints"]
        ],
        None if document["single"] is None else _read_single(seats, *document["single"]),
        read(bool, document["recorded"]),
    )
    _check(match)
    return match


def _read_single(seats: int, deal: object, mark: object, origin: object) -> Single:
    points = None if mark is None else read_row(int, seats, mark)
    return Single(read(int, deal), points, read(str, origin))


def _check(match: Match) -> None:
    if match.moves_made < 0 or not math.isfinite(match.moved_at):
        raise ValueError("The count or the time of the moves is impossible")
    if not (match.undecided or match.is_over):
        raise ValueError("Nobody is left to move")
    for seat, moves in enumerate(match.chosen):
        if moves and not set(moves) <= set(match.game.view_to_move(seat).legal_moves):
            raise ValueError("A seat has chosen what it may not")
