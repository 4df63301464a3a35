"""What a visitor can do with a table: look at it, act on it, and wait for it to change."""

import time
from collections.abc import Callable, Mapping
from concurrent import futures
from functools import lru_cache, partial
from typing import Any

from cardcore.service import actions, autoplay
from cardcore.service.audience import Audience
from cardcore.service.holds import Holds
from cardcore.service.papers import Notices
from cardcore.service.screen import Screen, screen_of
from cardcore.service.session import Session, load_table, open_session
from cardcore.service.thinker import Thinker
from cardcore.store.errors import ConflictError, StorageError
from cardcore.store.model import Address, Store
from cardcore.tables.forms import Form, InvalidError, RefusedError
from cardcore.tables.notice import Notice
from cardcore.tables.table import Kind, Question

PATIENCE = 10  # seconds that a click waits for thinking; the page gives up on it at 15
LONGEST_HOLD = 20
_SHARED_READINGS = 256
_POLL = 1  # seconds between a page's requests where they cannot be held
_POLL_FOR_AN_ANSWER = 0.25


class _ThinkingError(Exception):
    """A command needs an answer that is not there yet."""

    def __init__(self, answer: futures.Future[Any]) -> None:
        self.answer = answer


class Service:
    """Any method may raise StorageError, and NoSuchTableError for an unknown code."""

    def __init__(
        self, store: Store, kinds: Mapping[str, Kind[Any]], holds: Holds, admit: Callable[[], None]
    ) -> None:
        """``admit`` is called before an action at a table that is not stored yet, and may raise."""
        self.store, self.kinds, self.holds, self._admit = store, kinds, holds, admit
        self.thinker = Thinker()
        self.notices = Notices(store)
        self._audience = Audience()
        self._load = partial(load_table, kinds)
        self._load_to_share = lru_cache(_SHARED_READINGS)(self._load)

    def open(self, visitor: str, address: Address) -> Session:
        """The table as it is stored now."""
        return open_session(self.store, self.kinds, visitor, address, self._load)

    def look(self, visitor: str, address: Address) -> Screen:
        """The table as it stands. This leaves it as it is."""
        session = self.open(visitor, address)
        session.note_presence()
        notice = self.notices.read(session.stored_notice, address, session.table.revision)
        return self._screen(session, notice)

    def act(self, visitor: str, address: Address, form: Form, stamp: str = "") -> Screen:
        """Do what the form's ``op`` asks. A refusal changes nothing, and is in the notice.

        The computer's replies come too, unless a page will wait for them one at a time: that of
        a form with the field ``paced``, or someone else's.
        """
        deadline, op = time.monotonic() + PATIENCE, form.get("op", "").partition(":")[0]
        try:
            session, notice = self._perform(visitor, address, form, deadline)
        except RefusedError as error:
            session, notice = self.open(visitor, address), Notice(str(error), draft=dict(form))
            notice.outcome = "invalid" if isinstance(error, InvalidError) else "refused"
        is_followed = "paced" in form or (
            session.table.company.is_shared and address in self._audience
        )
        is_asked = op in ("step", "continue") and notice.outcome == "done"
        has_changed = notice.since not in (None, session.table.revision)
        if is_asked or (has_changed and not is_followed):
            session = self._hurry(session, deadline, once=op == "step")
        notice.op = op if op in session.kind.ops or notice.outcome != "invalid" else ""
        session.note_presence()  # a save has done so, but not a refusal or a preference
        if session.stored_notice:
            self.notices.clear(visitor, session.stored_notice)
        self.notices.clear_lapsed_draft()
        return self._screen(session, notice, stamp)

    def wait(
        self, visitor: str, address: Address, stamp: str, *, is_hidden: bool, is_idle: bool
    ) -> Screen | float:
        """The table once it differs from a page of that stamp, doing its chores meanwhile.

        If it has not changed in time, returns the seconds after which to ask again. Raises
        RefusedError if there are too many watchers. A hidden page is not held. Neither it nor an
        idle one is a sign that its person is here: a forgotten page must not keep a table waiting.
        """
        session = self._glance(visitor, address)
        if not (is_hidden or is_idle):
            session.note_presence()
        if session.stamp != stamp or not session.stored:
            return self._screen(session, Notice(), stamp, is_update=True)
        end = time.monotonic() + LONGEST_HOLD
        with (
            self._audience.including(address, is_watcher=session.seat is None),
            self.holds.hold(visitor) as hold,
            self.store.listening(session.stored.id, hold.wake),
        ):
            while (session := self._glance(visitor, address)).stamp == stamp:
                try:
                    rest = self._do_chores(session)
                except ConflictError:
                    continue
                if rest is None:
                    continue
                if hold.is_over or is_hidden:
                    return _POLL_FOR_AN_ANSWER if rest.answer else min(rest.seconds, _POLL)
                if (left := end - time.monotonic()) <= 0:
                    return 0
                if rest.answer:
                    rest.answer.add_done_callback(lambda _: hold.wake())
                hold.sleep(min(rest.seconds, left))
        return self._screen(session, Notice(), stamp, is_update=True)

    def close(self) -> None:
        """Stop the workers and let go of the database."""
        self.thinker.close()
        self.store.close()

    def _glance(self, visitor: str, address: Address) -> Session:
        """A visit that must change nothing: every waiting page shares one reading of a document."""
        return open_session(self.store, self.kinds, visitor, address, self._load_to_share)

    def _do_chores(self, glance: Session) -> autoplay.Rest | None:
        """Why no more can be done now, or None if the table has changed. Raises ConflictError."""
        if not autoplay.think_ahead(glance, self.thinker):
            return autoplay.Rest()
        session = self.open(glance.visitor, glance.address)
        rest = autoplay.drive(session, self.thinker)
        return rest if session.table.revision == glance.table.revision else None

    def _perform(
        self, visitor: str, address: Address, form: Form, deadline: float
    ) -> tuple[Session, Notice]:
        """Nothing is locked, so a command starts again if the table changed under it."""
        while time.monotonic() < deadline:
            session = self.open(visitor, address)
            if not session.stored:
                self._admit()
            since = session.table.revision
            try:
                notice = actions.perform(session, form, self._answer_now)
            except ConflictError:
                continue
            except _ThinkingError as thinking:
                self._wait_for(thinking.answer, deadline)
                continue
            notice.since = since
            return session, notice
        raise RefusedError("The server is too busy to do that just now. Try again in a moment.")

    def _hurry(self, session: Session, deadline: float, *, once: bool) -> Session:
        """The visitor's own action is stored, so a failure here only leaves the chores undone."""
        try:
            autoplay.drive(
                session, self.thinker, hurry=lambda a: self._wait_for(a, deadline), once=once
            )
        except (ConflictError, StorageError):
            return self.open(session.visitor, session.address)
        return session

    def _answer_now(self, question: Question) -> Any:
        answer = self.thinker.ask(question)
        if not answer.done():
            raise _ThinkingError(answer)
        return answer.result()

    def _wait_for(self, answer: futures.Future[Any], deadline: float) -> None:
        with self.holds.waiting():
            futures.wait([answer], max(deadline - time.monotonic(), 0))

    def _screen(
        self, session: Session, notice: Notice, stamp: str = "", *, is_update: bool = False
    ) -> Screen:
        """A page that gives its stamp is told all that has happened since."""
        revision, _, absences = stamp.partition(".")
        if revision.isascii() and revision.isdecimal() and len(revision) < 12:
            told = session.table.revision if notice.since is None else notice.since
            notice.since = min(int(revision), told)
        screen = screen_of(
            session, notice, has_chores=bool(autoplay.think_ahead(session, self.thinker))
        )
        if not screen.changed:  # by no event: one's own request may have changed anything
            screen.changed.add("company" if is_update and screen.company else "panel")
        if stamp and absences != session.stamp.partition(".")[2]:
            screen.changed.add("company")
        return screen
