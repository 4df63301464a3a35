"""The mistakes in what a game says: its words for a view, its news and its refusals."""

from collections.abc import Iterable
from typing import Any

from cardcore.cards import ALL_CARDS, Card
from cardcore.games.game import Game, news_of
from cardcore.games.mistakes import MistakeError
from cardcore.games.moves import Action, IllegalMoveError, write_move
from cardcore.games.views import View
from cardcore.games.words import Pile

_FOREIGN_MOVES = (-1, Action("", "bid", "bid"))  # a page's form may be another game's


def check_words(game: Game, view: View) -> None:
    """Ask for all that a page would. Raises MistakeError."""
    words, seats = game.words, range(game.players)
    names = [f"Player {seat}" for seat in seats]
    texts = {
        "prompt": [words.prompt(view)] if view.legal_moves else [],
        "advice": [words.advice(view, move) for move in view.legal_moves],
        "tally": [words.tally(view, seat) for seat in seats],
        "outcome": [words.outcome(view, names)] if view.deal_scores else [],
    }
    for method, said in texts.items():
        if not all(isinstance(text, str) for text in said):
            raise MistakeError(type(words), method, f"`{method}` must return text, every time.")
    _each(words, "how_to_play", words.how_to_play(view.rules), str, "`yield` each paragraph")
    _each(words, "facts", words.facts(view, names), str, "return a list of texts")
    for pile in _each(words, "piles", words.piles(view), Pile, "return a list of `Pile`s"):
        _each(words, "piles", pile.cards, Card, "give each `Pile` a list of cards")


def _each(words: object, method: str, items: Any, kind: type, form: str) -> list[Any]:
    is_row = isinstance(items, Iterable if method == "how_to_play" else list | tuple)
    found = [*items] if is_row and not isinstance(items, str) else [None]
    if not all(isinstance(item, kind) for item in found):
        raise MistakeError(type(words), method, f"`{method}` must {form}, even if there is one.")
    return found


def public_news(game: Game, *, is_new_deal: bool) -> str:
    """What the last move told everyone of this deal. Raises MistakeError if it cannot be told."""
    said = []
    for seat, text, own_text, blanks, opens_deal in news_of(game):
        if seat not in range(game.players):
            raise MistakeError(type(game), "_apply", "Give `_tell` a seat first, then its text.")
        try:
            own_text.format(name="", **blanks)
            said += [text.format(name="", **blanks)] * (opens_deal == is_new_deal)
        except (LookupError, ValueError, TypeError, AttributeError) as error:
            raise MistakeError(
                type(game),
                "_apply",
                f"The blanks in “{text}” cannot be filled ({error!r}). `_tell` fills {{name}} "
                "itself. Pass it each other blank by its name, as in `card=card`.",
                quote=text,
            ) from error
    return " ".join(said)


def check_refusals(game: Game) -> None:
    """Every move that is not legal gets a reason, and changes nothing. Raises MistakeError."""
    before, legal = game.snapshot(), game.legal_moves()
    for move in (*ALL_CARDS, *game.actions, *_FOREIGN_MOVES):
        if move not in legal and not _reason(game, move).endswith((".", "!")):
            raise MistakeError(
                type(game),
                "_why_not",
                f"`_why_not` must return a sentence, with its full stop, for the move "
                f"“{write_move(move)}” too. End it with `return super()._why_not(move)`.",
            )
    if game.snapshot() != before:
        text = "Asking what is legal changed the game. Change the state only in `_apply`."
        raise MistakeError(type(game), "_options _why_not", text)


def _reason(game: Game, move: Any) -> str:
    try:
        game.play(move)
    except IllegalMoveError as refusal:
        return str(refusal)
    except AttributeError as error:
        if error.obj is not move:
            raise
        text = "`_why_not` may be given any kind of move. Test it with `isinstance(move, Card)`."
        raise MistakeError(type(game), "_why_not", text) from error
    text = "`_options` gave other moves when it was asked again. It must follow from the state."
    raise MistakeError(type(game), "_options", text)
