"""A match in the store. The visitor moves under the write lock; opponents think outside it."""

from collections.abc import Sequence

from cardcore.bots import LEVELS
from cardcore.games import GAMES, Move
from cardcore.games.moves import write_move
from cardcore.notice import Notice
from cardcore.play import narration
from cardcore.play.match import YOU, Match
from cardcore.play.reading import MOVE_OPS, read_match, read_moves
from cardcore.play.view import Lobby, MatchView, view_of
from cardcore.preferences import Preferences
from cardcore.room import Room, Screen
from cardcore.store.database import Database
from cardcore.store.seat import Seat, Step
from cardcore.tables.forms import Form, RefusedError

# "new" only asks whether to start over, and "resume" is the answer no.
_OPS = (*MOVE_OPS, "start", "next", "undo", "step", "continue", "hint", "new", "resume")


class MatchRoom(Room[Match | None]):
    """Every visitor's match of one game.

    A form with the field ``paced`` will fetch the opponents' replies itself, a ``step`` at a
    time. Any other gets them all at once. Opponents' ops are safe to repeat.
    """

    def __init__(self, database: Database, game: str) -> None:
        super().__init__(database, game, _OPS)

    def _load(self, text: str | None) -> Match | None:
        return None if text is None else Match.load(text, self.name)

    def _view(self, state: Match | None, _: Preferences, notice: Notice) -> Lobby | MatchView:
        if state is None:
            return Lobby(GAMES[self.name].Rules(), LEVELS[0])
        if notice.op == "new" or (notice.op == "start" and notice.outcome != "done"):
            return Lobby(state.seen.rules, state.level, state.number, state.seen)
        return view_of(state)

    def _perform(self, visitor: str, op: str, argument: str, form: Form) -> Screen:
        if op in ("new", "resume"):
            return self.look(visitor, Notice(op=op))
        if op == "hint":
            return self._hint(visitor)
        told: list[str]
        if op in ("step", "continue"):
            seat = self._read(visitor)
            match, told = _started(self._load(seat.state)), []
        else:
            seat, match, told = self._decide(visitor, op, argument, form)
        if match.waits_for_opponent and (op in ("step", "continue") or "paced" not in form):
            told += _reply(match, one_at_a_time=op == "step")
            if not (saved := self._save_unless_changed(visitor, match, seat.revision)):
                return self.look(visitor, Notice())
            seat = saved
        return self._screen(seat, match, _notice(told))

    def _decide(
        self, visitor: str, op: str, argument: str, form: Form
    ) -> tuple[Seat, Match, list[str]]:
        """Carry out and store one decision of the visitor's."""
        with self._database.writing() as connection:
            seat = Seat(connection, visitor, self.name)
            current, before, told = self._load(seat.state), None, []
            if op != "undo":  # quick presses of undo are queued with one number, and all count
                _check_number(current, form)
            if op == "start":
                match = read_match(self.name, form)
                seat.forget_history()
            elif op == "undo":
                step, restored = self._step(seat, back=True)
                match, told = _started(restored), [f"Took back your {step.label}."]
            elif op == "next":
                match = _started(current)
                match.deals_seen = len(match.game.deal_scores)
            else:
                match = _on_your_turn(current)
                before = Step("card" if op == "play" else op, seat.state or "")
                told = [_play(match, move) for move in read_moves(op, argument, form, match.seen)]
            match.number = seat.revision + 1
            seat.save(match.dump(), before)
        return seat, match, told

    def _save_unless_changed(self, visitor: str, match: Match, revision: int) -> Seat | None:
        """Store the opponents' moves, or drop them if the match moved on while they thought."""
        with self._database.writing() as connection:
            seat = Seat(connection, visitor, self.name)
            if seat.revision != revision:
                return None
            seat.save(match.dump())
            return seat

    def _hint(self, visitor: str) -> Screen:
        seat = self._read(visitor)
        match = _on_your_turn(self._load(seat.state))
        moves, reason = match.hint()
        if self._read(visitor).revision != seat.revision:
            return self.look(visitor, Notice())
        text = f"Hint: {narration.advice(match.seen, moves)}. {reason}"
        return self._screen(seat, match, Notice(text, [write_move(move) for move in moves]))


def _check_number(match: Match | None, form: Form) -> None:
    if match and form.get("number") != str(match.number):
        raise RefusedError("That click was for an earlier moment. Here is the match as it is now.")


def _started(match: Match | None) -> Match:
    if match is None:
        raise RefusedError("No match has begun. Start one first.")
    return match


def _on_your_turn(current: Match | None) -> Match:
    match = _started(current)
    if match.game.is_over:
        raise RefusedError("The match is over.")
    if match.mover != YOU:
        raise RefusedError("It is not your turn.")
    return match


def _play(match: Match, move: Move) -> str:
    """Make the move, and return what the visitor saw of it."""
    before = match.seen
    match.play(move)
    return narration.tell_move(before, move, match.seen)


def _reply(match: Match, *, one_at_a_time: bool) -> list[str]:
    """Let the opponents move until the visitor's turn, or just until there is something to see."""
    told = []
    while match.waits_for_opponent:
        told.append(_play(match, match.opponents_move()))
        if one_at_a_time and told[-1]:
            break
    return told


def _notice(told: Sequence[str]) -> Notice:
    *earlier, last = [line for line in told if line] or [""]
    return Notice(last, earlier=" ".join(earlier))
