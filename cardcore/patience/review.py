"""Where a game that was given up was lost, and a way in which it could have been won."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.bots.patience import PostMortem, post_mortem
from cardcore.cards import Card
from cardcore.games import Move, Rules, write_move
from cardcore.games.patience import Patience
from cardcore.games.places import Stock
from cardcore.patience.board import Board, Marks, board_of, has_secrets
from cardcore.shuffle import Seed
from cardcore.tables.table import Question


class Findings(NamedTuple):
    """What the solver found, and the same in words."""

    found: PostMortem
    slip: str  # the player's next move from the last position that could be won
    line: Sequence[str]


@dataclass
class Review:
    """One position, with every card face up."""

    moves: int  # that the player made
    findings: Findings
    made: Sequence[str]  # the spellings of the winning line, as far as the board has come
    board: Board
    stock: Sequence[Card]  # from the top
    has_secrets: bool  # as it was dealt


def question(game: Patience) -> Question:
    """Asks for the game's ``Findings``."""
    return Question(_examine, (type(game), game.seed, game.rules, tuple(game.moves)))


def review_of(game: Patience, findings: Findings, step: int) -> Review:
    """``step`` is from 0, and one that is past the winning line means its end."""
    moves, (last, line, _) = game.moves, findings.found
    shown = game.rewound(last or 0)
    for move in line[:step]:
        shown.play(move)
    slip = moves[last] if findings.slip and last is not None and not step else None
    piles, marks = shown.open_piles(), Marks(next(iter(line[step:]), None), slip)
    return Review(
        len(moves),
        findings,
        [*map(write_move, line[:step])],
        board_of(shown.view(0), marks, piles),
        piles.get(Stock.letter, [])[::-1],
        has_secrets(game.rewound(0).view(0)),
    )


def _examine(kind: type[Patience], seed: Seed, rules: Rules, moves: Sequence[Move]) -> Findings:
    game = kind(seed, **vars(rules))
    for move in moves:
        game.play(move)
    if (found := post_mortem(game)).last_winnable is None:
        return Findings(found, "", ())
    slip = _in_words(game.rewound(found.last_winnable), moves[found.last_winnable :][:1])
    return Findings(found, "".join(slip), _in_words(game.rewound(found.last_winnable), found.line))


def _in_words(game: Patience, moves: Sequence[Move]) -> list[str]:
    words = []
    for move in moves:
        words.append(game.words.advice(game.view(0), move))
        game.play(move)
    return words
