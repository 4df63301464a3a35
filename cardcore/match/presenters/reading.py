"""Moves as a form spells them. Whether one may be made is for the game to say."""

from cardcore.cards import BY_CODE, Card
from cardcore.games import Ask, Move
from cardcore.games.moves import RANK_BY_CODE
from cardcore.games.tricks import TRICKS_IN_A_DEAL
from cardcore.tables.forms import Form, InvalidError, RefusedError, one_of, whole_number
from cardcore.wording import quoted

# Every game takes these, so that it can refuse another game's move in a player's words.
MOVE_OPS = ("play", "pass", "bid", "ask")


def read_single_move(op: str, argument: str, form: Form, seats: int) -> Move:
    """A card, a bid or an ask. Raises InvalidError for a misspelt one, or else RefusedError."""
    if op == "play":
        return read_code(argument)
    if op == "bid":
        return whole_number(argument, 0, TRICKS_IN_A_DEAL, "A bid")
    if op == "ask":
        rank = RANK_BY_CODE[one_of(argument, RANK_BY_CODE, "a rank")]
        if not form.get("seat"):
            raise RefusedError("Choose a player to ask, and then the card.")
        return Ask(whole_number(form["seat"], 0, seats - 1, "A seat"), rank)
    raise RefusedError(f"There is no {op} to make now.")


def read_code(code: str) -> Card:
    """The card of a form's code. Raises InvalidError."""
    if code not in BY_CODE:
        raise InvalidError(f"{quoted(code)} is not a card's code, such as QS.")
    return BY_CODE[code]
