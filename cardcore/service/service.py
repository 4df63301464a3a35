"""What a visitor can do with a table: look at it, act on it, and wait for it to change."""

import atexit
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache, partial
from time import sleep
from typing import Any

from msgspec.structs import replace

from cardcore import __version__
from cardcore.log import log
from cardcore.service import actions, autoplay
from cardcore.service.kinds import all_kinds
from cardcore.service.listings import Listings
from cardcore.service.notices import Notices
from cardcore.service.preferences import read_preferences
from cardcore.service.session import Session, load_table
from cardcore.service.thinker import Thinker, answer_by, asking_as
from cardcore.service.turns import Asker, Urgency
from cardcore.service.waiting import Page, Waiting
from cardcore.store.errors import ConflictError, StorageError
from cardcore.store.model import Address, Own, StoredTable
from cardcore.store.store import Store
from cardcore.tables.clicks import is_among, with_click
from cardcore.tables.company import Company
from cardcore.tables.forms import Form, InvalidError, RefusedError
from cardcore.tables.notice import Notice
from cardcore.tables.table import Question, Table

PATIENCE = 10  # seconds that a click waits for thinking; the page gives up on it at 15
LONGEST_HOLD = 20
_POLL = 1  # seconds between a page's requests where they cannot be held
_POLL_FOR_THINKING = 0.25

# A server that can tell sets this for each connection.
client_has_gone: ContextVar[Callable[[], bool]] = ContextVar("has_gone", default=lambda: False)


class NoSuchTableError(Exception):
    """No table has that code."""


class Service:
    """Any method may raise StorageError, and NoSuchTableError for an unknown code."""

    def __init__(self, store: Store, most_held: int, most_workers: int) -> None:
        self.store, self.kinds = store, all_kinds()
        self.waiting, self.notices = Waiting(store, most_held), Notices(store)
        self.thinker, self.listings = Thinker(most_workers), Listings(store)
        # All who only look at a revision share one reading of it, which none may change.
        self.shared_reading = lru_cache(256)(partial(load_table, self.kinds))
        atexit.register(self.close)  # WSGI has no way to tell an app that it is done
        log.info("Card Table %s started on %s", __version__, store)

    def open_session(
        self, visitor: str, address: Address, *, to_look: bool = False, is_program: bool = False
    ) -> Session:
        """The visitor's session at the table as it is stored now, or at a new one of their own."""
        saved, notice, stored = self.store.read(visitor, address)
        if stored:
            load = self.shared_reading if to_look else partial(load_table, self.kinds)
            kind, table = load(address, stored.document)
            table = _as_found_by(visitor, table, stored)
        elif isinstance(address, Own):
            kind = self.kinds[address.name]
            table = Table(Company.alone(visitor), kind.new())
        else:
            raise NoSuchTableError
        preferences = read_preferences(saved)
        session = Session(
            self.store, self.waiting, visitor, address, kind, table, stored, preferences, notice
        )
        return _as_a_programs(session) if is_program else session

    def act(self, session: Session, form: Form, click: str, stamp: str) -> tuple[Session, Notice]:
        """Do what the form's ``op`` asks. A refusal changes nothing, and is in the notice.

        The computer's replies come too, unless a page will wait for them one at a time: that of
        a form with the field ``paced``, or someone else's.
        """
        deadline, op = time.monotonic() + PATIENCE, form.get("op", "").partition(":")[0]
        table_id, is_shared = session.stored.id if session.stored else 0, session.table.company.code
        is_followed = "paced" in form or (is_shared and self.waiting.pages_at(table_id))
        self.waiting.overtake(table_id, session.visitor, stamp)
        if session.is_program and op == "play" and self.waiting.most:  # so it may be held
            sleep(session.kind.delay_for_program(session.table))
        try:
            session, notice = self._perform(session, form, click, deadline)
        except RefusedError as error:
            session, notice = self._reopen(session), Notice(str(error), draft=dict(form))
            notice.outcome = "invalid" if isinstance(error, InvalidError) else "refused"
        if notice.outcome == "repeated":
            return session, notice
        is_asked = op in ("step", "continue") and notice.outcome == "done"
        has_changed = notice.since is not None and notice.since < session.table.revision_of_play
        if is_asked or (has_changed and not is_followed):
            try:
                session = self._play(session, deadline, once=op == "step")
            except StorageError:  # the visitor's own action is stored already
                assert session.stored
                self._look_at(session, session.stored)
        with asking_as(_for_moves(session)):
            autoplay.think_ahead(session, self.thinker)
        notice.op = op if op in session.kind.ops or notice.outcome != "invalid" else ""
        session.note_presence()  # a save has done so, but not a refusal or a preference
        if not notice.is_reaction:
            self.notices.clear_away(session.visitor, session.stored_notice)
        return session, notice

    def wait(self, session: Session, stamp: str, *, may_hold: bool) -> Session | float:
        """The session once its stamp is another, with the computer moving meanwhile.

        If it has not changed in time, returns the seconds after which to ask again. Raises
        RefusedError if there are too many watchers.
        """
        if session.stamp != stamp or not session.stored:
            return session
        known, end = session.stored, time.monotonic() + LONGEST_HOLD
        page = Page(session.visitor, stamp, session.seat is None, known)
        with self.waiting.including(page):
            while not page.is_overtaken:
                if page.table is not known:
                    self._look_at(session, known := page.table)
                if session.stamp != stamp:
                    return session
                with asking_as(_for_moves(session)):
                    pause = autoplay.pause(session, self.thinker)
                if not pause:
                    session = self._play(self._reopen(session))  # on a reading of its own
                    continue
                if not (page.is_held and may_hold):
                    return _POLL_FOR_THINKING if pause.thinking else min(pause.seconds, _POLL)
                if (left := end - time.monotonic()) <= 0:
                    break
                if pause.thinking:
                    pause.thinking.add_done_callback(lambda _: page.bell.set())
                page.bell.wait(min(pause.seconds, left))
                page.bell.clear()
        return 0

    def judge(self, visitor: str, questions: Sequence[Question]) -> list[Any] | None:
        """The answers to a review's questions, or None if they are not all ready in time.

        Those that were ready are remembered, so asking again goes on from there.
        """
        deadline = time.monotonic() + PATIENCE
        with asking_as(Asker(visitor, lambda _: Urgency.LATER, deadline, client_has_gone.get())):
            thinking = [self.thinker.ask(question) for question in questions]
        answers = [answer_by(deadline, each) for each in thinking]
        return None if None in answers else answers

    def close(self) -> None:
        """Stop the workers and let go of the database."""
        self.waiting.close()
        self.thinker.close()
        self.store.close()
        atexit.unregister(self.close)
        log.info("Card Table stopped")

    def _perform(
        self, session: Session, form: Form, click: str, deadline: float
    ) -> tuple[Session, Notice]:
        """A command starts again if the table changed under it, or once it has its answer."""
        answers: dict[Question, Any] = {}
        asker = Asker(session.visitor, lambda _: Urgency.HINT, deadline, client_has_gone.get())
        while time.monotonic() < deadline:
            table, since = session.table, session.table.revision
            if is_among(click, table.clicks) or is_among(click, session.preferences.clicks):
                return session, Notice(outcome="repeated")
            table.clicks = with_click(table.clicks, click)
            try:
                result = actions.perform(self.kinds, session, form, click, answers)
            except ConflictError:
                session = self._reopen(session)
                continue
            except StorageError:
                if table.revision == since:
                    raise
                result = Notice()  # the table is stored, if not a preference that went with it
            if isinstance(result, Notice):
                result.since = since
                return session, result
            with asking_as(asker):
                thinking = self.thinker.ask(result)
            if (answer := answer_by(deadline, thinking)) is not None:
                answers[result] = answer
            session = self._reopen(session)
        raise RefusedError("The server is too busy to do that just now. Try again in a moment.")

    def _play(self, session: Session, hurry_by: float = 0, *, once: bool = False) -> Session:
        with suppress(ConflictError), asking_as(_for_moves(session)):
            autoplay.play(session, self.thinker, hurry_by, once=once)
            return session
        return self._reopen(session)

    def _look_at(self, session: Session, stored: StoredTable) -> None:
        session.kind, table = self.shared_reading(session.address, stored.document)
        session.stored, session.table = stored, _as_found_by(session.visitor, table, stored)
        if session.is_program:
            _as_a_programs(session)

    def _reopen(self, session: Session) -> Session:
        return self.open_session(session.visitor, session.address, is_program=session.is_program)


def _for_moves(session: Session) -> Asker:
    """The computer's questions outlive the request, as the page's next one comes for them."""

    def urgency_of(question: Question) -> Urgency:
        moves = session.kind.computer_moves(session.table, session.seat, session.preferences)
        is_ahead = any(move.due == math.inf and move.question == question for move in moves)
        return Urgency.LATER if is_ahead else Urgency.MOVE

    return Asker(session.visitor, urgency_of, time.monotonic() + LONGEST_HOLD)


def _as_a_programs(session: Session) -> Session:
    """Whatever it goes on to store marks its seat for everyone."""
    session.is_program = True
    session.table.company = session.table.company.with_program(session.visitor)
    return session


def _as_found_by(visitor: str, table: Table[Any], stored: StoredTable) -> Table[Any]:
    """With its revision, and who else is away. One whom the store forgot has been so for ever."""
    now, players = time.time(), [person.visitor for person in table.company.everyone()]
    idle = {other: now - stored.members.get(other, 0) for other in players if other != visitor}
    return Table(
        replace(table.company, idle=idle), table.state, table.log, stored.revision, table.clicks
    )
