"""Open pages at tables of four, light enough that thousands leave the server its core."""

import asyncio
import gzip
import re
import secrets
import time
from contextlib import suppress
from urllib.parse import urlencode

from scripts.bench.pages import Page, seated, stamp_in
from scripts.harness import Server

_HEADERS = (  # about what Chromium sends
    "Host: 127.0.0.1\r\nConnection: keep-alive\r\nHX-Request: true\r\nAccept: text/html\r\n"
    "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36\r\n"
    "Sec-Fetch-Site: same-origin\r\nSec-Fetch-Mode: same-origin\r\nAccept-Language: en\r\n"
    "Accept-Encoding: gzip, deflate, br\r\nContent-Type: application/x-www-form-urlencoded\r\n"
)
_MOVE = re.compile(r'value="(bid:3|next)"|playable[^>]*value="(play:..)"')


class _Connection:
    def __init__(self, port: int, page: Page) -> None:
        self._port = port
        self._head = f"POST {page.path} HTTP/1.1\r\n{_HEADERS}Cookie: {page.client.cookie}\r\n"
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, **fields: str) -> tuple[str, float, int]:
        """The reply's text, the pause that it asks for, and its size. Raises for an error."""
        if self._streams:
            # The server may have closed it as idle. A browser then sends again on a new one.
            with suppress(asyncio.IncompleteReadError, ConnectionError):
                return await self._send(*self._streams, urlencode(fields))
            self.close()
        self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        return await self._send(*self._streams, urlencode(fields))

    async def _send(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, form: str
    ) -> tuple[str, float, int]:
        writer.write(f"{self._head}Content-Length: {len(form)}\r\n\r\n{form}".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if pause := re.search(r"Ask-Again-In: (\S+)", head):
            return "", float(pause[1]), len(head)
        length = re.search(r"Content-Length: (\d+)", head)
        if not (length and head.startswith("HTTP/1.1 200")):
            raise RuntimeError(f"The server answered {head[:12]}")
        body = await reader.readexactly(int(length[1]))
        return gzip.decompress(body).decode(), 0, len(head) + len(body)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class Seat:
    """It does as the page's scripts do. A ``plain`` one is a program that only waits and posts."""

    def __init__(self, port: int, page: Page, *, plain: bool) -> None:
        self._waits, self._clicks = _Connection(port, page), _Connection(port, page)
        self._plain, self._is_overtaken = plain, False
        self._no_click, self.has_news = asyncio.Event(), asyncio.Event()
        self._no_click.set()
        self._stamp, self._number, self.move = "", "", ""
        self.arrived_at, self.size = 0.0, 0
        self._show(page.html, 0)
        self._follower = asyncio.create_task(self._follow())

    async def click(self) -> None:
        fields = {"op": self.move, "number": self._number, "paced": "1"}
        if self._plain:
            await self._clicks.post(**fields)
            return
        self._is_overtaken = True
        self._no_click.clear()
        html, _, size = await self._clicks.post(
            **fields, stamp=self._stamp, click=secrets.token_hex(8)
        )
        self._show(html, size)
        self._no_click.set()

    async def close(self) -> None:
        """Raises whatever stopped it following."""
        self._follower.cancel()
        self._waits.close()
        self._clicks.close()
        with suppress(asyncio.CancelledError):
            await self._follower

    async def _follow(self) -> None:
        while await self._no_click.wait():
            self._is_overtaken = False
            html, pause, size = await self._waits.post(op="wait", stamp=self._stamp)
            if html and not self._is_overtaken:
                self._show(html, size)
            await asyncio.sleep(pause)

    def _show(self, html: str, size: int) -> None:
        before, self._stamp = self._stamp, stamp_in(html, with_cloth=not self._plain)
        self._number = re.findall(r'name="number" value="(\d+)"', html)[0]
        if (move := _MOVE.search(html)) or 'id="hand"' in html or not self.move.startswith("play"):
            self.move = move[1] or move[2] if move else ""
        if before.partition(".")[0] != self._stamp.partition(".")[0]:
            self.arrived_at, self.size = time.perf_counter(), size
            self.has_news.set()


async def new_table(server: Server, *, plain: bool = False) -> list[Seat]:
    pages = await asyncio.to_thread(seated, server, "spades", 4)
    for page in pages:
        page.client.close()
    return [Seat(server.port, page, plain=plain) for page in pages]


async def move(table: list[Seat]) -> float:
    """Make the next move. Returns the seconds until the last of the others had it."""
    mover, sent = next(seat for seat in table if seat.move), time.perf_counter()
    for seat in table:
        seat.has_news.clear()
    async with asyncio.timeout(120):
        await mover.click()
        for seat in table:
            await seat.has_news.wait()
    return max(seat.arrived_at for seat in table if seat is not mover) - sent
