"""Two servers on one database, behind the manual's nginx, which takes them in turn."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPMessage, IncompleteRead

import pytest

from scripts.harness import Client, Reply, card_table, eventually
from scripts.postgres import run_sql
from tests.server.friends import Friend, gather, records
from tests.server.nginx import SEVERAL_SERVERS, VARIABLES, nginx
from tests.server.servers import gunicorn, logged, unix

pytestmark = [pytest.mark.slow, unix]

LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


@contextmanager
def two_servers(data, folder):
    """Gives them, and a way to get a new client of the proxy."""
    with ExitStack() as stack:
        servers = [stack.enter_context(card_table(data, **VARIABLES)) for _ in range(2)]
        proxy = stack.enter_context(nginx(SEVERAL_SERVERS, folder, *(s.port for s in servers)))
        yield servers, lambda: stack.enter_context(closing(proxy.client()))


def test_they_carry_one_match_and_either_may_stop(data, either_store, tmp_path):
    def play(friend):
        made = []
        while 'id="next"' not in friend.html:
            if op := friend.move:
                reply = friend.send(op)
                made += [op.partition(":")[2]] * (reply.status == 200)
            else:
                reply = friend.wait()
            # The proxy says 502 for a request that reached a server just as it closed.
            assert reply.status in (200, 204) or (reply.status in (502, 409) and stopped)
            cut_off.extend([op] * (reply.status == 502))
        return made

    with two_servers(data, tmp_path) as (servers, client), records(either_store) as stored:
        friends, stopped, cut_off = gather([client() for _ in range(3)], "spades"), False, []
        link = friends[0].link
        friends[0].do("start")
        with ThreadPoolExecutor() as pool:
            plays = [pool.submit(play, friend) for friend in friends]
            eventually(lambda: len(stored.game(link).moves) > 25 or any(p.done() for p in plays))
            stopped = True
            servers[0].process.terminate()
            made = [each.result() for each in plays]
        assert servers[0].process.wait(30) == 0
        moves = stored.first_deal(link)
    assert len(moves) == 4 + 52
    for seat in range(3):
        unanswered = {op.partition(":")[2] for op in cut_off if op} - set(made[seat])
        assert [move for by, move in moves if by == seat and move not in unanswered] == made[seat]


def test_a_computers_move_is_made_once_whoever_thinks_of_it(data, either_store):
    with card_table(data) as one, card_table(data) as other, records(either_store) as stored:
        [host] = gather([Client(one.port)], "spades")
        host.do("start")
        clients = [Client(server.port) for server in (one, other) * 2]
        with ThreadPoolExecutor(len(clients)) as pool:
            while not stored.game(host.link).deal_scores:
                if (host := Friend(host.client, host.link)).move:
                    host.do(host.move)
                    continue
                watchers = [Friend(client, host.link) for client in clients]
                revision, moves = stored.table(host.link).revision, stored.game(host.link).moves
                replies = list(pool.map(lambda watcher: watcher.wait(), watchers))
                assert {reply.status for reply in replies} == {200}
                assert stored.table(host.link).revision == revision + 1
                assert stored.game(host.link).moves[: len(moves)] == moves
        assert len(stored.first_deal(host.link)) == 4 + 52


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_stopping_lets_go_of_held_requests(data, capfd, stop):
    with card_table(data) as server, ThreadPoolExecutor(20) as pool:
        link = gather([Client(server.port)], "hearts")[0].link
        watchers = [Friend(Client(server.port), link) for _ in range(20)]
        for watcher in watchers:
            watcher.client.begin_post("wait", link, stamp=watcher.stamp)
        assert Client(server.port).get("/healthz").status == 200
        server.process.send_signal(stop)
        replies = list(pool.map(lambda watcher: watcher.client.reply(), watchers))
        assert server.process.wait(30) == 0
    # A hold that had run its course would ask for no pause.
    assert {(r.status, r.headers["Ask-Again-In"]) for r in replies} == {(204, "1.00")}
    assert [line.split()[0] for line in logged(capfd.readouterr().err)] == ["INFO"] * 3


def test_under_gunicorn_with_threads_to_spare_a_request_is_held_until_a_move(data):
    with gunicorn(data, "--threads=110", CARDTABLE_HELD_REQUESTS="100") as server:
        [host] = gather([Client(server.port)], "table")
        watchers = [Friend(Client(server.port), host.link) for _ in range(8)]
        for watcher in watchers:
            watcher.client.begin_post("wait", host.link, stamp=watcher.stamp)
        for _ in range(10):  # by when an unheld request would have had its 204
            host.look()
        host.do("deal")
        assert all('data-count="51"' in watcher.client.reply().text for watcher in watchers)


TOO_BUSY = "too busy to do that just now"


def through_faults(friend, request):
    """A reply that a kill cuts short is as good as the proxy's 502."""
    try:
        reply = request()
    except IncompleteRead:
        friend.client.close()
        return Reply(502, HTTPMessage(), b"")
    is_too_busy = reply.status == 409 and TOO_BUSY in reply.text  # after ten seconds of trying
    assert is_too_busy or reply.status in (200, 204, 502, 503), reply.text
    return reply


class Dealer(Friend):
    """Deals cards to their own hand, which therefore counts their stored actions."""

    answered = unanswered = 0

    def deal(self, cards):
        for _ in range(cards):
            eventually(self._try, 120)

    def _try(self):
        reply = through_faults(self, lambda: self.send("deal"))
        self.answered += reply.status == 200
        self.unanswered += reply.status > 500 and "nothing was changed" not in reply.text
        return reply.status == 200


@pytest.mark.parametrize(
    ("either_store", "fault"),
    [("sqlite", "kill"), *(("postgres", f) for f in ("kill", "crash", "restart", "deafness"))],
    indirect=["either_store"],
)
def test_64_people_play_through_a_fault(request, data, tmp_path, fault):
    def watch(watcher, left):
        while watcher.deck > left:
            through_faults(watcher, watcher.wait)

    with ThreadPoolExecutor(90) as pool, two_servers(data, tmp_path) as (servers, client):
        tables = list(pool.map(lambda _: gather([client() for _ in range(4)], "table"), range(16)))
        for host, *_ in tables:
            host.do("pack", packs="2")
        dealers = [[Dealer(friend.client, friend.link) for friend in table] for table in tables]
        # A quiet table, whose watchers keep both servers listening throughout.
        [quiet] = gather([client()], "table")
        idlers = [Friend(Client(s.port), quiet.link) for s in servers[fault == "kill" :]]
        watching = [pool.submit(watch, idler, 51) for idler in idlers]
        watching += [pool.submit(watch, Friend(client(), t[0].link), 104 - 4 * 6) for t in tables]
        work = [pool.submit(d.deal, 6) for table in dealers for d in table]
        eventually(lambda: sum(d.answered for table in dealers for d in table) >= 64)
        assert not all(each.done() for each in work)
        if fault == "kill":
            servers[0].process.kill()
        elif fault == "deafness":
            eventually(lambda: run_sql(data, f"SELECT pg_terminate_backend(pid) {LISTENERS}"))
        else:
            cluster = request.getfixturevalue("cluster")
            cluster.stop("immediate" if fault == "crash" else "fast")
            cluster.start()
        for each in work:
            each.result()
        quiet.do("deal")
        for each in watching:
            each.result()
        for table in dealers:
            hands = [dealer.look().hand.split() for dealer in table]
            for dealer, hand in zip(table, hands, strict=True):
                assert dealer.answered <= len(hand) <= dealer.answered + dealer.unanswered
                assert not (fault == "deafness" and dealer.unanswered)
            assert table[-1].deck + sum(map(len, hands)) == 104
