"""Waitress, with a loop that attends only to the connections on which something has happened.

Its own loop asks every connection what it wants on every turn, so each open page would slow
every click.
"""

import logging
import os
import selectors
import socket
import sys
import threading
import time
from collections import deque
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

from cardcore.hosting.threads import Threads
from cardcore.service.holds import Holds

MOST_HELD = 2000
IDLE_SECONDS = 30  # after which a connection is closed
_MOST_CONNECTIONS = 3 * MOST_HELD  # a page keeps one or two beside the one that is held
_GRACE = 3.0  # seconds for the requests under way when the server is told to stop
_TICK = 0.25


class _Channel(HTTPChannel):
    """One connection, which tells the server when it comes, is served and goes."""

    server: "Server"

    def add_channel(self, map: Any = None) -> None:
        super().add_channel(map)
        self.server.stirred.append(self)

    def service(self) -> None:
        self.server.this_thread.channel = self
        super().service()

    def del_channel(self, map: Any = None) -> None:
        self.server.watch(self, 0)
        super().del_channel(map)


class Server(TcpWSGIServer):
    """Serves an app on a socket, with a thread for each request that ``holds`` lets wait."""

    channel_class = _Channel
    # Waitress's type stubs have these two wrong.
    trigger: wasyncore.dispatcher  # type: ignore[assignment]
    active_channels: dict[int, HTTPChannel]  # type: ignore[assignment]

    def __init__(
        self, app: WSGIApplication, listener: socket.socket, holds: Holds, **adjustments: Any
    ) -> None:
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no fault
        self.stirred: deque[wasyncore.dispatcher] = deque()  # what they wait for may have changed
        self.this_thread = threading.local()
        self._selector = selectors.DefaultSelector()
        self._watched: dict[wasyncore.dispatcher, int] = {}
        self._holds = holds
        self._threads = Threads(self._hold_fewer)
        self._is_stopping = False
        connections = allow_connections()
        holds.most = min(MOST_HELD, connections // 2)
        holds.provide_threads = self._threads.provide
        super().__init__(
            app,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            dispatcher=self._threads,
            connection_limit=connections,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=1,
            **adjustments,
        )
        self.watch(self.trigger, selectors.EVENT_READ)

    def run(self) -> None:
        """Serve until ``stop``. Then end the held requests, and let the others finish."""
        next_tick = 0.0
        while not self._is_stopping:
            self.watch(self, selectors.EVENT_READ if self.readable() else 0)
            self._turn()
            if (now := time.monotonic()) > next_tick:
                next_tick = now + _TICK
                self._threads.relieve()
        self.watch(self, 0)
        wasyncore.dispatcher.close(self)  # so that a proxy turns to another server at once
        self._holds.close()
        deadline = time.monotonic() + _GRACE
        while self._has_work() and time.monotonic() < deadline:
            self._turn()

    def stop(self) -> None:
        """A signal handler may call this."""
        self._is_stopping = True

    def pull_trigger(self) -> None:
        """A thread calls this when its connection needs the loop."""
        self.stirred.append(self.this_thread.channel)
        super().pull_trigger()

    def maintenance(self, now: Any) -> None:
        super().maintenance(now)
        self.stirred.extend(c for c in self.active_channels.values() if c.will_close)

    def watch(self, party: wasyncore.dispatcher, events: int) -> None:
        """Wait for these events on the party's socket, and for no others."""
        if not party.socket or events == self._watched.get(party, 0):
            return
        if self._watched.pop(party, 0):
            self._selector.unregister(party.socket)
        if events:
            self._selector.register(party.socket, events, party)
            self._watched[party] = events

    def _hold_fewer(self, threads: int) -> None:
        """Leave half of the threads that the system allows for clicks, thinkers and the store."""
        if self._holds.most > threads // 2:
            self._holds.most = threads // 2
            self.logger.warning(
                "The system allows about %d threads, so pages beyond %d will ask every second.",
                threads,
                self._holds.most,
            )

    def _turn(self) -> None:
        while self.stirred:
            if (party := self.stirred.popleft()).socket:
                reading = selectors.EVENT_READ if party.readable() else 0
                self.watch(party, reading | (selectors.EVENT_WRITE if party.writable() else 0))
        for key, events in self._selector.select(_TICK):
            if events & selectors.EVENT_READ:
                wasyncore.read(key.data)
            if events & selectors.EVENT_WRITE and key.data.socket:
                wasyncore.write(key.data)
            self.stirred.append(key.data)

    def _has_work(self) -> bool:
        return any(c.requests or c.total_outbufs_len for c in self.active_channels.values())


if sys.platform == "win32":

    def allow_connections() -> int:
        """How many connections there may be at once: ``select`` takes 512 sockets here."""
        return 500

else:
    import resource

    def allow_connections() -> int:
        """Raise the limit on open files as far as is needed and allowed. Returns how many fit."""
        for_the_rest = 64 + 4 * (os.cpu_count() or 1)  # the database, and pipes to the thinkers
        wanted = _MOST_CONNECTIONS + for_the_rest
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < files:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
            except (OSError, ValueError):  # macOS has a ceiling of its own
                files = soft
        return max(files - for_the_rest, files // 4)
