"""Take a seat at a table's link, and play."""

import argparse
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from random import Random
from threading import Thread

from platformdirs import user_state_path

from cardcore.cardbot.bots import Bot, load_bot
from cardcore.cardbot.errors import CommandError
from cardcore.cardbot.faults import BotError, Fault, describe
from cardcore.cardbot.remote import RemoteTable, State
from cardcore.games import GAMES, Game, Move, View, write_move
from cardcore.games.viewjson import read_view
from cardcore.tables.names import LONGEST_NAME
from cardcore.wording import quoted

LONGEST_THOUGHT = 120  # seconds, as are the next two
BETWEEN_SIGNS_OF_LIFE = 3
_TO_LEAVE = 3
_FREE_TABLE = "table"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="the table's link")
    parser.add_argument("bot", metavar="BOT")
    parser.add_argument("--name", help="what the others call it (default: the bot's own name)")
    parser.add_argument("--once", action="store_true", help="leave when the match is over")


def run(arguments: argparse.Namespace) -> int:
    """However it ends, the seat is given up, so that nobody is left waiting."""
    table = RemoteTable(arguments.url)
    try:
        bot = load_bot(arguments.bot)
    except BotError as error:
        heading = f"{arguments.bot} {error.fault.kind}."
        raise CommandError(describe(heading, error.fault)) from error
    name = Path(arguments.bot).stem[:LONGEST_NAME] if arguments.name is None else arguments.name
    ticket = _ticket(table, name)
    with suppress(OSError):
        table.cookies.load(str(ticket))
        ticket.unlink()  # so that another of the same name takes a seat of its own
    _game_of(table.look())
    try:
        _Player(table, bot, arguments.bot).follow(_sit_down(table, name), once=arguments.once)
    finally:
        with suppress(CommandError):
            _leave(table, ticket)
    return 0


def _ticket(table: RemoteTable, name: str) -> Path:
    """Where the cookie waits while a seat is kept for the bot of that name."""
    key = sha256(repr((table.url, name)).encode()).hexdigest()[:16]
    return user_state_path("cardbot", appauthor=False) / key


def _leave(table: RemoteTable, ticket: Path) -> None:
    if (state := table.do("leave", _TO_LEAVE)).error:
        return
    print("Left the table.")
    if state.view is not None and not state.is_over:
        with suppress(OSError):
            ticket.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            table.cookies.save(str(ticket))
            print("The computer plays on. The same command takes the seat back.")


def _sit_down(table: RemoteTable, name: str) -> State:
    state = table.do("join", name=name)
    if state.error:
        is_under_way = state.view is not None and not state.is_over
        cure = " The match has begun, but the host can free a seat." if is_under_way else ""
        why = state.error.partition(" You can watch")[0]  # which is for a person to do
        raise CommandError(f"The table gave {quoted(name)} no seat. {why}{cure}")
    print(f"Sat down at {table.url}. {state.notice}".strip())
    return state


class _Player:
    def __init__(self, table: RemoteTable, bot: Bot, source: str) -> None:
        self._table, self._bot, self._source, self._rng = table, bot, source, Random()

    def follow(self, state: State, *, once: bool) -> None:
        """Play whatever the table plays. Raises CommandError."""
        said, playing, seat = "", "", None  # the last two are those of the match that it is in
        while True:
            game, is_under_way = _game_of(state), state.view is not None and not state.is_over
            if playing and not (is_under_way and state.game == playing):
                print(_result(state, playing, seat))
                if once:
                    return
                playing = said = ""
            if state.seat is None:
                self._check_place()
            elif is_under_way:
                playing, seat = state.game, state.seat
            if (doing := _doing(state, game)) != said:
                print(said := doing)
            if game and state.moves:
                state = self._move(state, game)
            else:
                state = self._table.wait(state.stamp)

    def _check_place(self) -> None:
        """Only someone who has no place at a table, not even in its line, may forget it."""
        if not self._table.do("forget").error:
            raise CommandError(f"The host has removed {self._source} from the table.")

    def _move(self, state: State, game: type[Game]) -> State:
        view = _view_of(state, game)
        try:
            move = self._think(view)
        except BotError as error:
            deal = f"deal {len(view.deal_scores) + 1} of {game.words.title}"
            heading = f"{self._source} {error.fault.kind} in {deal}."
            raise CommandError(describe(heading, error.fault, view)) from error
        after = self._table.do(f"play:{write_move(move)}", number=state.number)
        if after.error and after.stamp == state.stamp:  # or else the table had only moved on
            raise CommandError(f"The table refused the move {write_move(move)}. {after.error}")
        return after

    def _think(self, view: View) -> Move:
        """The bot has a thread of its own, so that the table hears from it meanwhile."""
        answer: Future[Move] = Future()

        def think() -> None:
            try:
                answer.set_result(self._bot(view, self._rng))
            except BaseException as error:
                answer.set_exception(error)

        Thread(target=think, daemon=True).start()
        deadline = time.monotonic() + LONGEST_THOUGHT
        while not wait([answer], BETWEEN_SIGNS_OF_LIFE).done:
            if time.monotonic() > deadline:
                story = f"It had no move after {LONGEST_THOUGHT} seconds."
                raise BotError(Fault("took too long", story))
            with suppress(CommandError):
                self._table.look(patience=0)
        return answer.result()


def _game_of(state: State) -> type[Game] | None:
    """None for the free table. Raises CommandError for a game that is not loaded."""
    if state.game not in (*GAMES, _FREE_TABLE):
        raise CommandError(
            f"The table plays {quoted(state.game)}, which is not loaded here. "
            "Ask the host for its file, and add --game FILE."
        )
    return GAMES.get(state.game)


def _view_of(state: State, game: type[Game]) -> View:
    try:
        return read_view(game, state.view or {})
    except (ValueError, LookupError, TypeError) as error:
        raise CommandError(
            f"The table’s {game.words.title} is not the one that is loaded here. "
            "Use the same version of Card Table, and of the game’s file, as its host."
        ) from error


def _doing(state: State, game: type[Game] | None) -> str:
    if not game:
        return "This is a free table, which has no rules. Waiting for the host to choose a game."
    if state.view is None or state.is_over:
        return f"Waiting for the host to start a match of {game.words.title}."
    if state.seat is None:
        return f"Sitting out this match of {game.words.title}."
    return f"Playing {game.words.title} in seat {state.seat}."


def _result(state: State, played: str, seat: int | None) -> str:
    game = GAMES[played]
    if not (state.is_over and state.game == played):
        return f"The table has gone on from {game.words.title} to its next game."
    view = _view_of(state, game)
    outcome = "Won" if seat in view.winners else "Lost"
    scores = ", ".join(map(str, game.words.totals(view)))
    return f"{outcome} the match of {game.words.title}. The scores by seat are {scores}."
