"""Serving on gevent, where a request that waits costs a few kilobytes and no thread."""

import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

import gevent
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from cardcore.service.service import Service, client_has_gone

IDLE_SECONDS = 30  # after which a connection is closed
_MOST_CONNECTIONS = 12_000  # half may be held, as a page keeps another for its clicks
_GRACE = 3  # seconds for the requests under way when the server is told to stop


class _Handler(WSGIHandler):
    def log_request(self) -> None:
        """The app keeps the access log, in which no path is written."""

    def read_request(self, raw_requestline: str) -> Any:
        """What is not HTTP gets 400. For some of it, gevent would print a traceback too."""
        with suppress(Exception):
            return super().read_request(raw_requestline)
        return False


class Server(WSGIServer):
    """Call ``gevent.monkey.patch_all`` before the app and the listener are made."""

    def __init__(self, app: WSGIApplication, listener: socket.socket, service: Service) -> None:
        most = allow_connections(service.thinker.most)
        service.waiting.most = most // 2
        environ = {"SERVER_NAME": "localhost"}  # or gevent would ask the DNS
        super().__init__(
            listener, app, spawn=most, error_log=None, handler_class=_Handler, environ=environ
        )
        self._waiting, self._connections = service.waiting, set[socket.socket]()

    def handle(self, sock: Any, address: Any) -> None:
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        sock.settimeout(IDLE_SECONDS)
        self._connections.add(sock)
        client_has_gone.set(lambda: is_hung_up(sock))
        try:
            super().handle(sock, address)
        finally:
            self._connections.remove(sock)

    def run(self, announce: Callable[[], None]) -> None:
        """Serve until Ctrl-C or SIGTERM. Then answer the held requests, and let the rest finish."""
        stopping = Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(number, stopping.set)
        self.start()
        announce()
        stopping.wait()
        self.close()  # so that a proxy turns to another server at once
        for connection in self._connections:
            with suppress(OSError):  # an idle one then ends, and a busy one after its reply
                connection.shutdown(socket.SHUT_RD)
        self._waiting.close()
        self.stop(_GRACE)


def is_hung_up(connection: socket.socket) -> bool:
    """Whether the client has closed it. This neither waits nor takes what the client has sent."""
    try:
        connection.settimeout(0)
        try:
            return not connection.recv(1, socket.MSG_PEEK)
        finally:
            connection.settimeout(IDLE_SECONDS)
    except OSError as error:
        return not isinstance(error, BlockingIOError)


if sys.platform == "win32":

    def allow_connections(workers: int = 0) -> int:
        """How many connections there may be at once."""
        return _MOST_CONNECTIONS

else:
    import resource

    def allow_connections(workers: int = 0) -> int:
        """Raise the limit on open files as far as is needed and allowed. Returns how many fit."""
        for_the_rest = 64 + 8 * workers  # the database, and pipes to the workers
        wanted = _MOST_CONNECTIONS + for_the_rest
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < files:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
            except (OSError, ValueError):  # macOS has a ceiling of its own
                files = soft
        return max(files - for_the_rest, files // 4)
