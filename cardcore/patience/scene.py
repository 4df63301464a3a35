"""What a patience's page shows. It holds no face-down card, and no name that would tell them."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from cardcore.bots.patience import is_stuck, winnable_deals
from cardcore.games import Rules
from cardcore.games.patience import Patience
from cardcore.games.rules import HouseRule, house_rules
from cardcore.match.singles import today
from cardcore.patience.board import Board, Marks, board_of, has_secrets, safe_move
from cardcore.patience.model import Attempt, Sitting
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences


class Clock(NamedTuple):
    """The time taken, and where it stops unless there is another move."""

    seconds: int
    until: int


@dataclass
class Play:
    """The game on the table."""

    board: Board
    name: str  # of its deal, if that may be shown
    is_winnable: bool
    is_second_try: bool
    moves: int
    clock: Clock
    can_redo: bool
    is_under_way: bool
    is_counted: bool
    is_won: bool
    is_stuck: bool
    may_finish: bool
    tidies: str  # the place whose top card is to go to a foundation by itself
    to_beat: int
    is_todays: bool


@dataclass
class Scene:
    """The game, and the choices for the next."""

    number: int
    play: Play | None
    is_choosing: bool
    rules: Rules
    house_rules: dict[str, HouseRule]
    is_any_deal: bool
    has_winnable: bool  # under the usual rules
    unproved: list[tuple[str, int]]  # each rule's name and value under which none is known
    has_review: bool


def scene_of(
    game: type[Patience], sitting: Sitting, preferences: Preferences, notice: Notice
) -> Scene:
    attempt, last = sitting.attempt, sitting.attempt or sitting.given_up
    is_asked = notice.op == "new" or (notice.op == "start" and notice.outcome != "done")
    return Scene(
        sitting.number,
        _play(attempt, preferences, notice) if attempt else None,
        is_asked or not attempt,
        last.game.rules if last else game.Rules(),
        house_rules(game.Rules),
        sitting.is_any_deal,
        bool(winnable_deals(game, game.Rules())),
        _unproved(game),
        sitting.given_up is not None,
    )


@cache
def _unproved(game: type[Patience]) -> list[tuple[str, int]]:
    rules = house_rules(game.Rules).items()
    choices: list[Any] = [(name, value) for name, rule in rules for value in rule.values or ()]
    return [each for each in choices if not winnable_deals(game, game.Rules(**dict([each])))]


def _play(attempt: Attempt, preferences: Preferences, notice: Notice) -> Play:
    game, offer = attempt.game, notice.offer
    view, hinted = game.view(0), next(map(game.read_move, notice.marked), None)
    marks = Marks(
        hinted if hinted in view.legal_moves else None,  # a notice may outlive its moment
        picked=(offer["source"], int(offer["cards"])) if "source" in offer else None,
        is_placing=preferences.placing,
    )
    may_finish = bool(game.obvious_finish())
    safe = safe_move(view) if preferences.tidying and not may_finish else None
    return Play(
        board_of(view, marks),
        str(game.seed) if attempt.is_named or not has_secrets(view) else "",
        attempt.is_winnable,
        attempt.is_second_try,
        len(view.moves),
        Clock(int(attempt.clock), int(attempt.clock_stops_at)),
        bool(attempt.undone),
        attempt.is_under_way,
        attempt.is_counted,
        game.is_over,
        not (game.is_over or may_finish) and is_stuck(view),
        may_finish,
        safe.source if safe else "",
        attempt.to_beat,
        str(attempt.day) == today(),
    )
