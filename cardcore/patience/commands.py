"""Each op of a patience's forms."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from cardcore.bots import Hint, hint
from cardcore.games import IllegalMoveError, Move, PatienceView, write_move
from cardcore.games.patience import Patience, piles_of
from cardcore.match.patience_record import Ending
from cardcore.match.sentences import record_news
from cardcore.match.terms import read_rules
from cardcore.patience import deals
from cardcore.patience.board import targets_of
from cardcore.patience.model import MOST_MOVES, Attempt, Sitting
from cardcore.tables.forms import InvalidError, RefusedError, one_of, whole_number
from cardcore.tables.notice import Notice
from cardcore.tables.powers import check_number
from cardcore.tables.table import Command, Outcome, Question, Table
from cardcore.wording import counted

NO_USEFUL_MOVE = "No useful move remains."
_NOT_RULES = ("op", "number", "deal", "deals", "paced", "to_beat")
_UNCHANGED = Outcome(changed=False)


def lay_out(table: Table[Sitting], attempt: Attempt) -> Outcome:
    """Put it in the place of the game on the table, which is given up if it was under way."""
    _put_away(table)
    table.state.attempt, table.log = attempt, []
    table.record(0, "dealt")
    return _moved(table)


def start(game: type[Patience], table: Table[Sitting], command: Command) -> Outcome:
    sitting, form = table.state, command.form
    rules = read_rules(game, {name: text for name, text in form.items() if name not in _NOT_RULES})
    if form.get("deal", "").strip():
        attempt = deals.named(game, rules, deals.read_name(form["deal"]))
        attempt.to_beat = read_moves(form.get("to_beat", "0"))
        return lay_out(table, attempt)
    choice = one_of(form.get("deals", "winnable"), ("winnable", "any"), "a choice of deals")
    sitting.is_any_deal = choice == "any"
    return lay_out(table, deals.next_for(sitting, game, rules))


def read_moves(text: str) -> int:
    """How many a win took, which its finish may have taken past the most. Raises InvalidError."""
    return whole_number(text, 0, 2 * MOST_MOVES, "A count of moves")


def _play(table: Table[Sitting], command: Command) -> Outcome:
    attempt = _in_play(table)
    stale = "That click was for an earlier moment. Here is the game as it is now."
    check_number(table.company, command, table.state.number, stale)
    return _make(table, attempt, command.argument)


def _redo(table: Table[Sitting], _: Command) -> Outcome:
    if not (attempt := _begun(table)).undone:
        raise RefusedError("There is nothing to redo.")
    return _make(table, attempt, *attempt.undone[-1].split())


def _finish(table: Table[Sitting], _: Command) -> Outcome:
    if not (moves := (attempt := _in_play(table)).game.obvious_finish()):
        raise RefusedError("The game can finish itself only when nothing is left to decide.")
    return _make(table, attempt, *map(write_move, moves))


def _make(table: Table[Sitting], attempt: Attempt, *spellings: str) -> Outcome:
    if attempt.moves >= MOST_MOVES:
        raise RefusedError(f"A game may have {MOST_MOVES:,} moves. Undo some, or start again.")
    with _judging():
        news = attempt.play([*map(attempt.game.read_move, spellings)])
    if attempt.game.is_over:
        _count(table, attempt)
    else:
        record_news(table, news)
    return _moved(table)


def _undo(table: Table[Sitting], _: Command) -> Outcome:
    if not (attempt := _begun(table)).moves:
        raise RefusedError("There is nothing to undo.")
    attempt.undo()
    first = attempt.game.read_move(attempt.undone[-1].split()[0])
    table.record(0, "undid", attempt.game.words.advice(attempt.game.view(0), first))
    return _moved(table)


def _restart(table: Table[Sitting], _: Command) -> Outcome:
    _begun(table).restart()
    table.record(0, "restarted")
    return _moved(table)


def _give_up(table: Table[Sitting], _: Command) -> Outcome:
    table.state.given_up = attempt = _in_play(table)
    _count(table, attempt)
    table.state.attempt = None
    return _moved(table)


def _try_again(table: Table[Sitting], command: Command) -> Outcome:
    """Play on from that many moves into the game that was given up, and then the form's."""
    if not (old := table.state.given_up):
        raise RefusedError("No game has been given up here, so there is none to play on.")
    game = old.game.rewound(whole_number(command.argument, 0, old.moves, "A move"))
    for spelling in command.form.get("moves", "").split()[: MOST_MOVES - len(game.moves)]:
        with _judging():
            game.play(game.read_move(spelling))
    attempt = Attempt(game, old.key, old.is_named, day=old.day)
    attempt.is_counted, attempt.is_second_try = False, True
    return lay_out(table, attempt)


def _pick(table: Table[Sitting], command: Command) -> Outcome:
    """``pick:c3-2`` only asks where the top two cards of that place may go."""
    game, (source, _, text) = _in_play(table).game, command.argument.partition("-")
    piles = piles_of(view := game.view(0))
    place, pile = game.places()[one_of(source, piles, "a place")], piles[source]
    cards = whole_number(text or "1", 1, 104, "A number of cards")
    if cards > len(pile):
        raise RefusedError("That card is no longer there.")
    if cards > place.gives(pile) or not (lowest := pile[-cards]):
        raise RefusedError(place.why_keep())
    if (source, cards) not in targets_of(view):
        raise RefusedError(game.why_stays(source, cards))
    text = f"Where shall the {lowest.name} go?"
    return Outcome(Notice(text, offer={"source": source, "cards": str(cards)}), changed=False)


def _hint(table: Table[Sitting], command: Command) -> Outcome:
    view = (game := _in_play(table).game).view(0)
    if not view.legal_moves:
        return Outcome(Notice(NO_USEFUL_MOVE), changed=False)
    if (question := Question(_think_of_hint, (view,))) not in command.answers:
        return Outcome(changed=False, asks=question)
    moves: tuple[Move, ...]
    moves, reason = command.answers[question]
    text = f"Hint: {game.words.advice(view, moves[0])}. {reason}" if moves else reason
    return Outcome(Notice(text, [*map(write_move, moves)]), changed=False)


def _think_of_hint(view: PatienceView) -> Hint:
    return hint(view, Random(0))


def _link(table: Table[Sitting], _: Command) -> Outcome:
    """A deal's name tells all its cards, so a page has it only when it is asked for."""
    game = (attempt := _begun(table)).game
    query = {"deal": game.seed, **vars(game.rules)}
    if game.is_over and not attempt.is_second_try:
        query |= {"moves": attempt.moves, "seconds": int(attempt.seconds)}
    offer = {name: str(value) for name, value in query.items()}
    notice = Notice("Send this link, and a friend gets the same cards.", offer=offer)
    return Outcome(notice, changed=False)


@contextmanager
def _judging() -> Iterator[None]:
    """An illegal move is refused, and one that cannot be read is invalid."""
    try:
        yield
    except IllegalMoveError as error:
        raise RefusedError(str(error)) from error
    except ValueError as error:
        raise InvalidError(str(error)) from error


def _put_away(table: Table[Sitting]) -> None:
    if (attempt := table.state.attempt) and attempt.is_under_way:
        table.state.given_up = attempt
        _count(table, attempt)


def _count(table: Table[Sitting], attempt: Attempt) -> None:
    if attempt.is_counted:
        attempt.is_counted, game = False, attempt.game
        result = game.is_over, attempt.moves, int(attempt.seconds), attempt.day
        ending = Ending(attempt.key, game.name, vars(game.rules), *result)
        table.endings.append((table.company.host, ending))


def _moved(table: Table[Sitting]) -> Outcome:
    table.state.number = table.revision + 1
    return Outcome()


def _begun(table: Table[Sitting]) -> Attempt:
    if not table.state.attempt:
        raise RefusedError("No game has begun. Deal one first.")
    return table.state.attempt


def _in_play(table: Table[Sitting]) -> Attempt:
    if (attempt := _begun(table)).game.is_over:
        raise RefusedError(f"You have won this game, in {counted(attempt.moves, 'move')}.")
    return attempt


OPS: dict[str, Callable[[Table[Sitting], Command], Outcome]] = {
    "play": _play,
    "pick": _pick,
    "hint": _hint,
    "undo": _undo,
    "redo": _redo,
    "finish": _finish,
    "restart": _restart,
    "give-up": _give_up,
    "again": _try_again,
    "link": _link,
    "new": lambda *_: _UNCHANGED,  # only asks what to deal
    "resume": lambda *_: _UNCHANGED,  # and this is the answer "nothing"
}
