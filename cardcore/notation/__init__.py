"""Reading cards as people and programs write them. docs/typing.md lists the spellings.

``vocabulary`` has the words, ``tokens`` cuts a text into them, ``grammar`` makes cards' codes of
those, and ``refusals`` says why it could not.
"""

from cardcore.notation.grammar import Change, read_changes
from cardcore.notation.refusals import NotationError, refusal
from cardcore.notation.vocabulary import JOKERS

__all__ = ["Change", "NotationError", "read_card", "read_changes"]


def read_card(text: str) -> str:
    """The code of the one card that the text names, of the 52. Raises NotationError."""
    changes = read_changes(text)
    if joker := next((change for change in changes if change.codes[0] in JOKERS), None):
        raise refusal(joker.text, "this deck has no jokers")
    match changes:
        case [Change((code,), True, written)] if not written.startswith("+"):
            return code
        case [_, _, *_]:
            raise refusal(text, f"it is {len(changes)} cards")
        case _:
            raise refusal(text)
