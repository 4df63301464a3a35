"""What a game's page shows. It is made from the visitor's view, and never from the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from cardcore.games import GoFishView, View
from cardcore.games.events import Asked
from cardcore.games.rules import Rules
from cardcore.play import narration
from cardcore.play.match import YOU, Match

_RECENT_EVENTS = 40
_RECENT_LINES = 10


@dataclass
class Lobby:
    """The page that starts a match. Its choices begin as those of the last one, if any."""

    rules: Rules
    level: str
    number: int = 0
    game: View | None = None
    is_setting_up: ClassVar[bool] = True


@dataclass
class MatchView:
    """A match as the visitor sees it."""

    rules: Rules
    level: str
    number: int
    game: View
    names: Sequence[str]
    tallies: Sequence[str]  # what stands under each name
    mover: int | None  # None while a result is on show
    prompt: str  # what to do now, or that result
    recent: Sequence[str] = ()  # Go Fish: the latest asks, the newest first
    seat_to_ask: int | None = None  # Go Fish: whom the visitor asks unless they choose another
    is_setting_up: ClassVar[bool] = False


def view_of(match: Match) -> MatchView:
    """Build the page's view."""
    seen, mover = match.seen, match.mover
    prompt = narration.headline(seen) if mover is None else narration.prompt(seen)
    names = narration.names_of(seen)
    tallies = narration.tallies(seen, of_last_deal=mover is None)
    view = MatchView(seen.rules, match.level, match.number, seen, names, tallies, mover, prompt)
    if isinstance(seen, GoFishView):
        lines = narration.tell_events(seen.events[-_RECENT_EVENTS:], names)
        view.recent = lines[::-1][:_RECENT_LINES]
        view.seat_to_ask = _seat_to_ask(seen)
    return view


def _seat_to_ask(view: GoFishView) -> int | None:
    """The player whom the visitor asked last, so that asking again takes one click."""
    holders = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != YOU]
    asked = (e.target for e in reversed(view.events) if isinstance(e, Asked) and e.seat == YOU)
    last = next(asked, None)
    return last if last in holders else next(iter(holders), None)
