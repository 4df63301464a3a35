"""A match's stored form: its own fields, with its game as a snapshot."""

from datetime import date

from msgspec import Struct, convert, to_builtins

from cardcore.bots import LEVELS
from cardcore.games import Game
from cardcore.match.model import Lobby, Match, State, Terms
from cardcore.tables.table import Document


class _SavedLobby(Struct):
    level: str
    practice: bool
    rules: Document
    deal: str


def write_state(state: State) -> object:
    if isinstance(state, Match):
        return to_builtins(state, enc_hook=lambda game: game.snapshot())
    rules, level, is_practice, deal = state.terms
    return _SavedLobby(level, is_practice, vars(rules), deal)


def read_state(kind: type[Game], document: Document) -> State:
    """What ``write_state`` wrote. Raises ValueError, LookupError or TypeError if it is not."""
    if document["level"] not in LEVELS:
        raise ValueError("No such level")
    if "game" not in document:
        saved = convert(document, _SavedLobby)
        return Lobby(Terms(kind.Rules(**saved.rules), saved.level, saved.practice, saved.deal))
    match = convert(document, Match, dec_hook=lambda _, snapshot: kind.restore(snapshot))
    _check(match)
    return match


def _check(match: Match) -> None:
    seats, deals = range(match.game.players), range(len(match.game.deal_scores) + 1)
    lengths = {len(match.numbers), len(match.deals_seen), len(match.chosen)}
    if match.single and match.single.mark is not None:
        lengths.add(len(match.single.mark))
    if lengths != {len(seats)}:
        raise ValueError("The match and its game differ in their seats")
    if match.moves_made < 0 or any(seen not in deals for seen in match.deals_seen):
        raise ValueError("A count is impossible")
    if any(chooser.seat not in seats for chooser in match.choosers):
        raise ValueError("No such seat")
    if match.day:
        date.fromisoformat(match.day)
    if not (match.undecided or match.is_over):
        raise ValueError("Nobody is left to move")
    for seat in seats:
        moves = set(match.moves_chosen(seat))
        if moves and not moves <= set(match.game.view_to_move(seat).legal_moves):
            raise ValueError("A seat has chosen what it may not")
