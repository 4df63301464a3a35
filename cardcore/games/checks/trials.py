"""Checking a game on seeded matches that are played at random."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import Any, NoReturn

from cardcore.games.checks import proofreading, secrecy
from cardcore.games.checks.inspection import inspect_definition
from cardcore.games.game import Game
from cardcore.games.imagining import MOST_MOVES
from cardcore.games.mistakes import MistakeError, blaming, source_of
from cardcore.games.moves import Move, write_move
from cardcore.games.rules import house_rules
from cardcore.games.state import state_of
from cardcore.games.viewjson import read_view, write_view
from cardcore.games.views import View

_LEAST_MATCHES = 4
_MOST_DEALS = 200
_CLOSE_DEALS, _CLOSE_MOVES = 2, 100  # so many of a match's deals, and of their moves, are checked
_STRIDE = 7  # moves between the slower checks; it falls on each seat of most tables in turn
_RECENT = 8  # moves, in a message
_WINNERS = "Return a tuple of the seats that have won, or `()` to play on."
_NOT_STATE = ("seed", "rules", "_news", "_is_imagined")


def check_game(game: type[Game]) -> None:
    """Play the game under each of its house rules, with the tests that every game passes.

    Raises DefinitionError for the first mistake, and TypeError unless given a subclass of Game.
    """
    check_one_deal(game)
    tables = [*variations(game)]
    for seed, rules in enumerate(islice(cycle(tables), max(len(tables), _LEAST_MATCHES)), 1):
        _Trial(game, seed, rules).run(_MOST_DEALS)


def check_one_deal(game: type[Game]) -> None:
    """As much of ``check_game`` as is quick enough for each time that a game is loaded."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise TypeError(f"Give the game's class, as in check_game(Whist), and not {game!r}.")
    with blaming(source_of(game)[0]):
        inspect_definition(game)
    _Trial(game, 0, {}).run(1)


def variations(game: type[Game]) -> Iterator[dict[str, Any]]:
    """Rules that between them try each switch and number of seats, and the ends of each range."""
    usual, changes = vars(game.Rules()), list[dict[str, Any]]([{}])
    short = {}
    for name, (_, _, values) in house_rules(game.Rules).items():
        if values is None:
            changes.append({name: not usual[name]})
        elif name == "target":
            short[name] = max(usual[name] // 4, min(usual[name], 2), values[0])
        else:
            tried = values if name == "players" else (values[0], values[-1])
            changes += [{name: value} for value in tried if value != usual[name]]
    for change in changes:
        with suppress(ValueError):  # the rules may refuse what the other defaults do not allow
            game.Rules(**short | change)
            yield short | change


class _Trial:
    """One match. A twin that is stored and restored before each move must go the same way."""

    game: Game

    def __init__(self, kind: type[Game], seed: int, rules: dict[str, Any]) -> None:
        self.kind, self.seed, self.rules, self.rng = kind, seed, rules, Random(seed)
        self.moves: list[Move] = []
        self.views: list[View] = []  # to imagine, once real play has shown no mistake
        self.is_imagining = False

    def run(self, deals: int) -> None:
        with blaming(source_of(self.kind)[0], self._situation):
            self.game = game = self.kind(self.seed, **self.rules)
            self._check_position()
            while not game.is_over and len(game.deal_scores) < deals:
                self._play_deal()
            if deals == _MOST_DEALS and not game.is_over:
                self._fail(
                    "_match_winners _score_deal _apply",
                    f"No match ends in {deals} deals of random play. Check the points, and what "
                    "wins the match. If only good play scores, define `_quick_move`.",
                )
            self._check_closely()
            self._check_replay()
            self.kind.restore(game.snapshot())
            self.is_imagining = True
            for view in self.views:
                self._check_imagined(view)

    def _play_deal(self, *, is_watched: bool = True) -> None:
        game, deals = self.game, len(self.game.deal_scores)
        for count in range(MOST_MOVES):
            is_close = is_watched and deals < _CLOSE_DEALS and count < _CLOSE_MOVES
            if is_close and not count % _STRIDE:
                self._check_closely()
            self.moves.append(move := self._choose())
            expected = self._played_by_twin(move) if is_close else None
            game.play(move)
            is_new_deal = len(game.deal_scores) > deals
            if is_close or (is_watched and is_new_deal):
                self._check_position(is_new_deal=is_new_deal)
            if expected and expected != game.snapshot():
                self._fail_to_repeat()
            if is_new_deal:
                return
        self._fail(
            "_apply",
            f"A deal does not end in {MOST_MOVES} moves of random play. Its last move must call "
            "`self._end_deal(points)`, and there must be an end even if everyone keeps passing.",
        )

    def _choose(self) -> Move:
        game = self.game
        if game._options() is None or not (legal := game.legal_moves()):
            self._fail(
                "_options",
                f"Seat {game.turn} is to move, and `_options` gives it no move. Offer it an action "
                "such as a pass, or have `_apply` skip the seat or end the deal.",
            )
        for move in legal:
            with suppress(AttributeError, ValueError):
                if game.read_move(write_move(move)) == move:
                    continue
            self._fail(
                "actions _options",
                f"`_options` gives {move!r}, which is neither a card nor one of the game's "
                "`actions`. List each other move there, as an `Action` or a whole number. Several "
                "cards at once are an `Action` too.",
            )
        if (quick := game._quick_move(self.rng)) not in legal:
            self._fail("_quick_move", "`_quick_move` must return one of `self._options()`.")
        return self.rng.choice([quick, quick, self.rng.choice(legal)])

    def _played_by_twin(self, move: Move) -> dict[str, Any]:
        twin = self.kind.restore(json.loads(json.dumps(self.game.snapshot())))
        end_deal, at_end = twin._end_deal, []

        def watch(points: Iterable[int]) -> None:
            end_deal(self._checked(points))
            at_end.append(twin.snapshot() | {"moves": ""})

        def winners() -> Iterable[int]:
            if not isinstance(seats := self.kind._match_winners(twin), Iterable):
                self._fail("_match_winners", f"This gave {seats!r}. {_WINNERS}")
            return seats

        vars(twin).update(_end_deal=watch, _match_winners=winners)
        twin.play(move)
        if at_end and at_end != [twin.snapshot() | {"moves": ""}]:
            text = "`_apply` goes on after `_end_deal` has begun the next deal. `return` after it."
            self._fail("_apply", text)
        return twin.snapshot()

    def _checked(self, points: Any) -> list[int]:
        row, seats = [*points] if isinstance(points, Iterable) else points, self.game.players
        if not (isinstance(row, list) and [*map(type, row)] == [int] * seats):
            text = f"A deal's points are a whole number for each of {seats} seats, and not {row!r}."
            self._fail("_score_deal", f"{text} Give them as a list.")
        if seats in self.kind.partners_at and row[:2] != row[2:]:
            self._fail("_score_deal", f"Give both partners their team's points, and not {row}.")
        return row

    def _check_position(self, *, is_new_deal: bool = False) -> None:
        """It can be stored, and shown."""
        game = self.game
        for name in vars(game).keys() - {*state_of(self.kind), *_NOT_STATE}:
            self._fail(
                name,
                f"`{name}` would be lost when the table is stored. Call it `_{name.lstrip('_')}`, "
                "and give it a line with its type in the class, as in `_passes: int`.",
            )
        for name, codec in game._codecs().items():
            self._check_attribute(name, codec)
        if any(hand != game._sorted(hand) for hand in game._hands):
            text = "A hand is out of order. After adding to it, use `self._sorted(hand)`."
            self._fail("_apply _start_deal", text)
        secrecy.check_pack(game)
        news = proofreading.public_news(game, is_new_deal=is_new_deal or game.is_over)
        secrecy.check_news(game, news)
        if not game.deal_scores:
            secrecy.check_open_cards(game)

    def _check_attribute(self, name: str, codec: Any) -> None:
        if not hasattr(self.game, name):
            cure = "Call `self._deal(…)`" if name in state_of(Game) else "Give it one"
            cure = "Call `super()._start_deal()`" if "trick" in name else cure
            cure = "Call `super()._start_match()`" if name == "_last_trick" else cure
            self._fail(f"{name} _start_deal", f"`{name}` has no value. {cure} when play begins.")
        value = getattr(self.game, name)
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            if codec.read(json.loads(json.dumps(codec.write(value)))) == value:
                return
        member, cure = {
            "_turn": ("_apply", "It must be a seat: use `(self._turn + 1) % self.players`."),
            "_hands": ("_apply", "It must be a list of cards for each seat."),
            "_winners": ("_match_winners", _WINNERS),
            "_deal_scores": ("_score_deal _apply", "Give each seat a whole number of points."),
        }.get(name, (name, "Change its type or the value; for None, add `| None` to the type."))
        self._fail(member, f"`{name}` has become {value!r:.100}, which cannot be stored. {cure}")

    def _check_closely(self) -> None:
        if not (game := self.game).is_over:
            self._choose()
        views = [game.public_view(), *map(game.view, range(game.players))]
        for view in views:
            for name, value in vars(view).items():
                if not _is_frozen(value):
                    text = f"`{name}` could be changed through a view. Make it of tuples."
                    raise MistakeError(game.View, name, text)
            proofreading.check_words(game, view)
        self._check_json(views[-1])
        secrecy.check_views(game, self.rng)
        if game.is_over:
            return
        proofreading.check_refusals(game)
        self.views.append(game.view(game.turn))

    def _check_json(self, view: View) -> None:
        """A bot at another machine gets the same view."""
        with suppress(LookupError, TypeError, ValueError):
            if read_view(self.kind, json.loads(json.dumps(write_view(view)))) == view:
                return
        raise MistakeError(
            self.kind.View,
            "",
            "A view changes when it is sent to a bot. Give each field the type of the state that "
            "fills it, with `tuple[…, ...]` in place of `list[…]`.",
        )

    def _check_imagined(self, view: View) -> None:
        """The opponents can deal the view again, and play that deal out."""
        twin = view.imagine(self.rng)
        if twin.view(view.seat) != view:
            self._fail_to_repeat()
        self.game, self.moves = twin, []
        self._play_deal(is_watched=False)

    def _check_replay(self) -> None:
        again = self.kind(self.seed, **self.rules)
        for move in self.moves:
            if move in again.legal_moves():
                again.play(move)
        if again.snapshot() != self.game.snapshot():
            self._fail_to_repeat()

    def _fail_to_repeat(self) -> NoReturn:
        self._fail(
            "random _apply",
            "The same seed and moves did not give the same game. Shuffle only with `self._deal` "
            "or `self._shuffled`, and keep all that changes in the state that the class lists.",
        )

    def _fail(self, members: str, text: str) -> NoReturn:
        raise MistakeError(self.kind, members, text)

    def _situation(self) -> str:
        rules = "".join(f", {name}={value}" for name, value in self.rules.items())
        recent = " ".join(map(write_move, self.moves[-_RECENT:]))
        when = f"at move {len(self.moves)}, the last of: {recent}" if recent else "before any move."
        when = f"in a deal that an opponent imagined, {when}" if self.is_imagining else when
        return f"It happened in {self.kind.__name__}(seed={self.seed}{rules}), {when}"


def _is_frozen(value: object) -> bool:
    with suppress(TypeError):
        hash(value)
        return True
    return False
