"""Where a game that was given up was lost, and a way in which it could have been won."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardcore.bots.patience import PostMortem, post_mortem
from cardcore.cards import Card
from cardcore.games import Move, Rules
from cardcore.games.patience import Patience
from cardcore.games.places import Stock
from cardcore.patience.board import Board, Marks, board_of, has_secrets
from cardcore.shuffle import Seed
from cardcore.tables.table import Question


@dataclass
class Review:
    """One position, with every card face up."""

    moves: int  # that the player made
    last_winnable: int | None  # after so many of them
    first_lost: int | None  # where that is proved
    slip: str  # the player's next move from there, as something to do
    line: Sequence[str]  # the moves that win from there
    step: int  # how many of those have been made on the board
    board: Board
    stock: Sequence[Card]  # from the top
    has_secrets: bool  # as it was dealt


def question(game: Patience) -> Question:
    """Asks for the game's ``PostMortem``."""
    return Question(_examine, (type(game), game.seed, game.rules, tuple(game.moves)))


def review_of(game: Patience, found: PostMortem, step: int) -> Review:
    """``step`` is from 0, and one that is past the winning line means its end."""
    moves, step = game.moves, min(step, len(found.line))
    shown = game.rewound(found.last_winnable or 0)
    slip = moves[found.last_winnable :][:1] if found.last_winnable is not None else []
    in_words = "".join(game.words.advice(shown.view(0), move) for move in slip)
    ahead, line = shown.rewound(len(moves)), []
    for made, move in enumerate(found.line):
        line.append(game.words.advice(ahead.view(0), move))
        ahead.play(move)
        if made < step:
            shown.play(move)
    marks = Marks(next(iter(found.line[step:]), None), slip[0] if slip and not step else None)
    piles = shown.open_piles()
    board, stock = board_of(shown.view(0), marks, piles), piles.get(Stock.letter, [])[::-1]
    verdict = found.last_winnable, found.first_lost, in_words
    as_dealt = game.rewound(0).view(0)
    return Review(len(moves), *verdict, line, step, board, stock, has_secrets(as_dealt))


def _examine(kind: type[Patience], seed: Seed, rules: Rules, moves: Sequence[Move]) -> PostMortem:
    game = kind(seed, **vars(rules))
    for move in moves:
        game.play(move)
    return post_mortem(game)
