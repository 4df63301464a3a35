"""The mistakes that can be found in a game's classes without playing it."""

import inspect
import re
from collections import Counter
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from itertools import takewhile
from typing import Any

from cardcore.cards import BY_CODE
from cardcore.games.game import Game
from cardcore.games.mistakes import MistakeError, source_of
from cardcore.games.moves import Move, write_move
from cardcore.games.registry import GAME_NAME
from cardcore.games.rules import Rules, house_rules
from cardcore.games.sights import hidden_piles, own_piles
from cardcore.games.state import codec_of, state_of
from cardcore.games.trickgame import TrickGame
from cardcore.games.words import Words
from cardcore.orderings import Ordering
from cardcore.wording import listed

SEATS = range(2, 8)  # that a page has room for
# A house rule is a field of the same form as these, or an argument beside `seed`.
FORM_FIELDS = (
    *("click", "confirm", "deal", "game", "level", "name", "number", "op", "paced", "practice"),
    *("seat", "seed", "stamp"),
)
_TAKEN_NAMES = ("table", "record")
_IN_PLACE_OF = {
    "__init__": "_start_match",
    "play": "_apply",
    "legal_moves": "_options",
    "players": "seats",
    "rules": "Rules",
    "view": "View",
    "winners": "_match_winners",
    "is_over": "_match_winners",
}


def inspect_definition(game: type[Game]) -> None:
    """Raises MistakeError for the first that it finds."""
    base: Any = TrickGame if issubclass(game, TrickGame) else Game
    _check_members(game, base)
    for name in sorted(game.__abstractmethods__):
        parameters = ", ".join(inspect.signature(getattr(base, name)).parameters)
        purpose = (getattr(base, name).__doc__ or "").partition("\n")[0]
        raise MistakeError(game, "", f"Add `def {name}({parameters})` to this class. {purpose}")
    _check_settings(game)
    _check_words(game)
    _check_dataclass(game, "Rules", Rules)
    _check_dataclass(game, "View", base.View)
    _check_rules(game)
    _check_state(game, base)
    _check_view(game, base)


def _check_members(owner: type, base: type) -> None:
    """Each is either the author's own, or takes the place of the base's in the same form."""
    classes = [*takewhile(lambda each: each is not base, owner.__mro__)]
    own = {name: value for each in reversed(classes) for name, value in vars(each).items()}
    source = "".join(line for each in classes for line in source_of(each)[2])
    known = {*dir(base), *inspect.get_annotations(base), *inspect.get_annotations(Game)}
    left = {name.strip("_").lower(): name for name in known - own.keys() if name[:2] != "__"}
    seen = [field.name for field in fields(view)] if is_dataclass(view := own.get("View")) else ()
    for name, value in own.items():
        if name in _IN_PLACE_OF and issubclass(owner, Game):
            text = f"A game leaves `{name}` as it is. Define `{_IN_PLACE_OF[name]}` instead."
            raise MistakeError(owner, name, text)
        if name in known:
            _check_form(owner, name, value, inspect.getattr_static(base, name, None))
        elif name[:2] != "__" and f".{name}" not in source and name[1:] not in seen:
            for meant in get_close_matches(name.strip("_").lower(), left, 1, cutoff=0.9):
                text = f"Nothing uses `{name}`. Did you mean `{left[meant]}`?"
                raise MistakeError(owner, name, text)


def _check_form(owner: type, name: str, own: object, inherited: object) -> None:
    if isinstance(inherited, property) and inspect.isfunction(own):
        raise MistakeError(owner, name, f"`{name}` is a property. Put `@property` above it.")
    if inspect.isfunction(inherited) and not name.startswith("__"):
        wanted = inspect.signature(inherited).parameters
        if not (callable(own) and len(inspect.signature(own).parameters) == len(wanted)):
            form = f"def {name}({', '.join(wanted)})"
            text = f"`{name}` is called as `{form}`. Define it so, or give yours another name."
            raise MistakeError(owner, name, text)


def _check_settings(game: type[Game]) -> None:
    name, usable = getattr(game, "name", None), re.sub("[^a-z0-9]", "", game.__name__.lower())
    if not (isinstance(name, str) and GAME_NAME.fullmatch(name)) or name in _TAKEN_NAMES:
        text = f'A game needs a name of small letters and digits, as in `name = "{usable}"`.'
        taken = f"The site itself uses the name “{name}”. Choose another."
        raise MistakeError(game, "name", taken if name in _TAKEN_NAMES else text)
    if not (isinstance(game.partners_at, tuple | list) and set(game.partners_at) <= {4}):
        raise MistakeError(game, "partners_at", "Partners need four seats: `partners_at = (4,)`.")
    if not isinstance(game.ordering, Ordering):
        text = "`ordering` is an instance of an Ordering, such as `ORDERINGS['gofish']`."
        raise MistakeError(game, "ordering", text)
    actions: Any = game.actions
    if not (hasattr(actions, "__len__") and all(isinstance(each, Move) for each in actions)):
        text = "`actions` is a tuple or a list of `Action`s and whole numbers, as in `[PASS]`."
        raise MistakeError(game, "actions", text)
    for code, times in Counter(map(write_move, actions)).items():
        if times > 1 or code in BY_CODE or not re.fullmatch(r"[\w?+-]+", str(code), re.ASCII):
            raise MistakeError(
                game,
                "actions",
                f"An action cannot be spelled “{code}”. Give each a spelling of its own, of "
                "letters, digits, + and -, which is not a card's.",
            )


def _check_words(game: type[Game]) -> None:
    words = getattr(game, "words", None)
    if not isinstance(words, Words):
        name = getattr(words, "__name__", f"{game.__name__}Words")
        text = f"A game needs an instance of its Words: `words = {name}()`, with the brackets."
        raise MistakeError(game, "words", text)
    _check_members(type(words), Words)
    for name in ("title", "tagline", "unit"):
        if not isinstance(getattr(words, name, None), str):
            raise MistakeError(type(words), name, f'Give this class its text: `{name} = "…"`.')
    if len(words.ornament) != len(Words.ornament) or set(words.ornament) - {*BY_CODE, "back"}:
        text = 'An ornament is three cards, as in `ornament = ("JS", "QH", "back")`.'
        raise MistakeError(type(words), "ornament", text)


def _check_dataclass(game: type[Game], name: str, base: type) -> None:
    kind = getattr(game, name)
    if not (isinstance(kind, type) and issubclass(kind, base)):
        text = f"`{name}` is a subclass of {base.__name__}, named here without brackets."
        raise MistakeError(game, name, text)
    for each in takewhile(lambda each: each is not base, kind.__mro__):
        if inspect.get_annotations(each) and "__dataclass_fields__" not in vars(each):
            raise MistakeError(each, "", "Put `@dataclass(frozen=True)` above this class.")
        for member, value in vars(each).items():
            if hasattr(value, "metadata"):
                raise MistakeError(each, member, f"Give the field its type: `{member}: int = …`.")


def _check_rules(game: type[Game]) -> None:
    rules = house_rules(game.Rules)
    for field in fields(game.Rules):
        if field.name in FORM_FIELDS:
            text = f"The site's forms use the name “{field.name}”. Give the rule another."
            raise MistakeError(game.Rules, field.name, text)
        if not (rule := rules.get(field.name)):
            makers = "`switch`, `number`, `target_score` or `player_count`"
            raise MistakeError(game.Rules, field.name, f"Make each house rule with {makers}.")
        if rule.values is not None and field.default not in rule.values:
            text = "The default comes first, and must lie between the least and the most."
            raise MistakeError(game.Rules, field.name, text)
    if not set(rules["players"].values or [0] if "players" in rules else [game.seats]) <= {*SEATS}:
        owner, member = (game.Rules, "players") if "players" in rules else (game, "seats")
        raise MistakeError(owner, member, f"A game must have {SEATS[0]} to {SEATS[-1]} seats.")
    if "target" not in rules and game._match_winners is Game._match_winners:
        raise MistakeError(
            game,
            "Rules",
            "Nothing ends the match. Give the game's Rules `target: int = target_score(…)`, and "
            "name them in the game as `Rules = …`. Or define `_match_winners`.",
        )


def _check_state(game: type[Game], base: type[Game]) -> None:
    for name in inspect.get_annotations(game).keys() & state_of(game).keys():
        is_ours = hasattr(base, name) and name != "_trumps"
        if is_ours or name in ("_game", "_version", "_rules", "_seed", *state_of(base)):
            text = f"Every game has `{name}` already. Use that one, or give yours another name."
            raise MistakeError(game, name, text)
        try:
            codec_of(state_of(game)[name], game.seats, game._own_codecs)
        except TypeError as error:
            raise MistakeError(game, name, str(error)) from error
        if isinstance(getattr(game, name, None), list):
            text = f"Every match would share this list. Set `self.{name}` in `_start_deal` instead."
            raise MistakeError(game, name, text)


def _check_view(game: type[Game], base: type[Game]) -> None:
    seen, piles = [field.name for field in fields(game.View)], hidden_piles(game) + own_piles(game)
    for name in seen[len(fields(base.View)) :]:
        is_size = re.sub("_sizes?$", "", f"_{name}") in piles
        has_source = f"_{name}" in state_of(game) or hasattr(game, f"_{name}_for")
        if hasattr(base.View, name):
            raise MistakeError(game.View, name, f"Every view has `{name}`. Choose another name.")
        if not (is_size or has_source or hasattr(game, f"_{name}")):
            text = f"The game has nothing to fill this field from. Add `_{name}: …` to its class."
            raise MistakeError(game.View, name, text)
        if f"_{name}" in hidden_piles(game):
            text = f"A pile is either seen or face down. Keep `{name}` or `{name}_size`, not both."
            raise MistakeError(game.View, name, text)
        if inspect.isfunction(getattr(game, f"_{name}", None)):
            raise MistakeError(game, f"_{name}", "A view shows this. Put `@property` above it.")
    unseen = [name for name in state_of(game) if name[1:] not in seen and name not in piles]
    unseen = [name for name in unseen if name not in state_of(base)]
    if unseen and game._recall is Game._recall:
        raise MistakeError(
            game,
            unseen[0],
            f"The opponents know only their views. Add {listed([f'`{n[1:]}`' for n in unseen])} to "
            f"the game's View, or `{unseen[0][1:]}_size` if it is a face-down pile, and name the "
            "View in the game as `View = …`.",
        )
