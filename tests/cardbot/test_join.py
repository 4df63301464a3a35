"""``cardbot join``, against real servers."""

import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cardcore.cardbot import command, join, remote
from cardcore.cardbot.errors import CommandError
from cardcore.cardbot.remote import read_link
from cardcore.games import Hearts
from scripts.harness import ROOT, Client, card_table, eventually, free_port, running
from tests.server.host import Host
from tests.server.nginx import UNDER_A_PATH, VARIABLES, nginx
from tests.server.servers import unix

slow = pytest.mark.slow
WHIST = ROOT / "tests/toy/whist.py"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    arguments = ["app.py", "--port", "0", "--data-dir", data, "--game", WHIST]
    with running([sys.executable, *arguments]) as server:
        yield server


@pytest.fixture(autouse=True)
def state_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return tmp_path / "state/cardbot"


@pytest.fixture
def cardbot(monkeypatch):
    """Runs the command in a thread. Its exit status is to come."""
    monkeypatch.setattr(command.signal, "signal", lambda *_: None)

    def run(*arguments):
        status = Future()
        arguments = ["join", *map(str, arguments)]
        threading.Thread(
            target=lambda: status.set_result(command.main(arguments)), daemon=True
        ).start()
        return status

    return run


@pytest.fixture
def complaint(cardbot, capsys):
    def complain(*arguments):
        assert cardbot(*arguments).result(60) == 1
        return capsys.readouterr().err

    return complain


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """``bot(body)`` writes a file whose ``choose`` has that line, and then takes the first move."""
    monkeypatch.syspath_prepend(tmp_path)

    def write(body):
        text = f"import time\ndef choose(view, rng):\n    {body}\n    return view.legal_moves[0]\n"
        (tmp_path / "mine.py").write_text(text)
        return tmp_path / "mine.py"

    return write


@contextmanager
def serving(answer):
    """A server whose every request goes to that function. Gives its address."""

    class Handler(BaseHTTPRequestHandler):
        do_GET = do_POST = answer  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(
    ("pasted", "url"),
    [
        ("http://localhost:8000/t/AB12", "http://localhost:8000/t/AB12"),
        (" <https://cards.example/club/t/AB-12/>.\n", "https://cards.example/club/t/AB-12"),
        ("Join us: https://cards.example/t/AB12! See you", "https://cards.example/t/AB12"),
        ("https://cards.example/t/AB12/seat/secret?from=chat#x", "https://cards.example/t/AB12"),
        ("“cards.example/t/AB12”", "https://cards.example/t/AB12"),
        ("192.168.1.7:8000/t/AB12", "http://192.168.1.7:8000/t/AB12"),
        ("[::1]:8000/t/AB12", "http://[::1]:8000/t/AB12"),
        ("https://cards.example/été/t/AB12", "https://cards.example/%C3%A9t%C3%A9/t/AB12"),
    ],
)
def test_a_link_is_read_as_people_paste_it(pasted, url):
    assert read_link(pasted) == url


@pytest.mark.parametrize(
    "pasted",
    ["", "AB12", "http://a.example/play/gin", "ftp://a.example/t/A", "a:b/t/A", "http://a..b/t/A"],
)
def test_what_is_no_link_is_refused_with_an_example(pasted):
    with pytest.raises(CommandError, match="is not a table’s link, such as http"):
        read_link(pasted)


@pytest.mark.parametrize(
    ("status", "body"),
    [(200, b"<html>"), (200, b"[]"), (404, b'{"error": "nope"}'), (200, b"\xff")],
)
def test_a_server_that_is_no_card_table(complaint, status, body):
    def answer(request):
        request.send_response(status)
        request.end_headers()
        request.wfile.write(body)

    with serving(answer) as url:
        assert "is no Card Table" in complaint(f"{url}/t/AB12", "random")


def test_a_server_that_is_not_there(complaint):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        said = complaint(f"127.0.0.1:{deaf.getsockname()[1]}/t/AB12", "random")
    assert "cannot be reached: " in said


@slow
def test_it_plays_a_match_with_the_librarys_views_and_leaves(server, cardbot, bot, capsys):
    ann = Host(server, "hearts", target="1", practice="on", deal="Friday")
    ann.do("swap:1")
    status = cardbot(ann.link, bot("print(repr(view))"), "--once")
    ann.start(once_in="mine")
    view = ann.play()["view"]
    assert status.result(60) == 0
    sat, *lines, result, left = capsys.readouterr().out.splitlines()
    views, game = (
        [line for line in lines if line.startswith("HeartsView")],
        Hearts("Friday", target=1),
    )
    for seen in views[:3]:
        assert seen == repr(game.view(0))
        game.play(game.legal_moves()[0])
    outcome, scores = "Won" if 0 in view["winners"] else "Lost", str(view["scores"])[1:-1]
    assert result == f"{outcome} the match of Hearts. The scores by seat are {scores}."
    assert (sat, left) == (f"Sat down at {ann.link}.", "Left the table.")
    assert ann.people()["mine"] == "program, computer plays on"


@slow
def test_it_says_why_it_has_no_seat(server, complaint):
    assert "No table has that code." in complaint(f"{server.url}/t/0000000000", "random")
    assert "add --game FILE" in complaint(Host(server, "whist").link, "random")
    ann = Host(server, "gin")
    assert "There is no such file." in complaint(ann.link, "nobody.py")
    assert "A name may have 24 characters" in complaint(ann.link, "random", "--name", "x" * 25)
    ann.do("computer:1")
    assert complaint(ann.link, "random").endswith("All 2 seats are taken.\n")
    ann.do("start")
    assert "The match has begun, but the host can free a seat." in complaint(ann.link, "random")


@slow
def test_it_follows_the_table_until_it_is_removed(server, cardbot, capsys):
    ann = Host(server, "gofish", players="2")
    status = cardbot(ann.link, "casual", "--name", "Ann")
    for _ in range(2):  # and a rematch
        ann.start(once_in="Ann (2)")
        ann.play()
    ann.do("choose", game="table")
    ann.do("choose", game="cribbage", target="31", players="2")
    ann.do("start")
    ann.play()
    ann.do("open:1")
    assert status.result(60) == 1
    said = capsys.readouterr()
    assert "Ann is here already, so your name has a number.\n" in said.out
    assert "Playing Cribbage in seat 1." in said.out
    assert said.err == "cardbot: The host has removed casual from the table.\n"


@slow
def test_it_keeps_its_place_while_it_sits_a_match_out(server, cardbot, capsys):
    def has_said(words):
        said.append(capsys.readouterr().out)
        return words in "".join(said)

    ann, said = Host(server, "spades"), []
    status = cardbot(ann.link, "random", "--once")
    ann.start(once_in="random")
    eventually(lambda: has_said("Playing Spades"))
    ann.do("computer:1")
    eventually(lambda: has_said("Sitting out"))
    ann.do("choose", game="ohhell", cards="1", confirm="on")
    assert (status.result(60), capsys.readouterr().err) == (0, "")


@slow
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("1 / 0", ["raised ZeroDivisionError in deal 1 of Oh Hell.", "line 3, in choose"]),
        ("return 99", ["returned an illegal move", "It returned 99"]),
        ("time.sleep(30)", ["took too long"]),
    ],
)
def test_a_faulty_bot_is_named_and_the_match_goes_on(
    server, cardbot, bot, capsys, monkeypatch, body, words
):
    monkeypatch.setattr(join, "LONGEST_THOUGHT", 2)
    ann = Host(server, "ohhell", cards="1")
    status = cardbot(ann.link, bot(body))
    ann.start(once_in="mine")
    ann.play()
    assert status.result(60) == 1
    said = capsys.readouterr().err
    assert [each for each in ("mine.py", "legal_moves=(0, 1)", *words) if each not in said] == []


@slow
def test_a_mended_bot_takes_its_seat_back(server, cardbot, bot, state_folder):
    ann = Host(server, "hearts", target="1")
    status = cardbot(ann.link, bot("1 / 0"))
    ann.start(once_in="mine")
    assert (status.result(60), len([*state_folder.iterdir()])) == (1, 1)
    status = cardbot(ann.link, bot("pass"), "--once")
    eventually(lambda: ann.people()["mine"] == "program")
    ann.play()
    assert (status.result(60), [*state_folder.iterdir()]) == (0, [])


@slow
def test_the_table_hears_from_a_bot_while_it_thinks(server, cardbot, monkeypatch):
    looks, look = threading.Semaphore(0), remote.RemoteTable.look

    def counted_look(table, **options):
        looks.release()
        return look(table, **options)

    def think_for_two_looks(view, rng):
        assert all(looks.acquire(timeout=30) for _ in range(2))
        return view.legal_moves[0]

    monkeypatch.setattr(remote.RemoteTable, "look", counted_look)
    monkeypatch.setattr(join, "load_bot", lambda _: think_for_two_looks)
    monkeypatch.setattr(join, "BETWEEN_SIGNS_OF_LIFE", 0.01)
    ann = Host(server, "ohhell", cards="1")
    status = cardbot(ann.link, "slow", "--once")
    ann.start(once_in="slow")
    ann.play()
    assert status.result(60) == 0


@slow
@unix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_ctrl_c_gives_up_the_seat_at_a_game_from_a_file(server, ending):
    ann = Host(server, "whist", target="100")
    arguments = [sys.executable, "-m", "cardcore.cardbot", "join", ann.link, "random"]
    with subprocess.Popen([*arguments, "--game", WHIST], cwd=ROOT, stdout=subprocess.PIPE) as bot:
        try:
            ann.start(once_in="random")
            ann.play(until=lambda table: table["view"]["deal_scores"])
        finally:
            bot.send_signal(getattr(signal, ending))
        assert bot.communicate(timeout=60)[0].endswith(b"takes the seat back.\n")
    assert (bot.returncode, ann.people()["random"]) == (130, "program, computer plays on")


@slow
def test_every_reply_is_lost_once_and_no_move_is_made_twice(server, cardbot, bot, capsys):
    seen, statuses = set(), []

    def forward(request):
        body = request.rfile.read(int(request.headers.get("Content-Length", 0))) or None
        with closing(Client(server.port)) as client:
            headers = {**request.headers, "Accept-Encoding": "identity"}
            reply = client.send(request.command, request.path, body, headers)
        if body and b"click" in body:
            statuses.append(reply.status)
            if body not in seen:
                return seen.add(body)
        request.send_response(reply.status)
        for header in reply.headers.items():
            request.send_header(*header)
        request.end_headers()
        with suppress(OSError):
            return request.wfile.write(reply.body)

    ann = Host(server, "hearts", target="1", practice="on", deal="Friday")
    with serving(forward) as url:
        status = cardbot(url + ann.path, bot("print('Chose')"), "--once")
        ann.start(once_in="mine")
        deals = len(ann.play()["view"]["deal_scores"])
        assert status.result(60) == 0
    moves = capsys.readouterr().out.count("Chose")
    assert (moves, statuses) == (16 * deals, [200] * 2 * (moves + 2))  # it joins and leaves too


@slow
def test_it_rides_out_a_server_that_is_killed(tmp_path, cardbot, bot, capsys):
    port = free_port()
    with card_table(tmp_path, port) as first:
        ann = Host(first, "ohhell", cards="3")
        status = cardbot(ann.link, bot("print('Chose')"), "--once")
        ann.start(once_in="mine")
        ann.play(until=lambda table: table["view"]["deal_scores"])
        first.process.kill()
    ann.client.close()
    with card_table(tmp_path, port):
        ann.play()
        assert status.result(60) == 0
    said = capsys.readouterr()
    assert (said.out.count("Chose"), "Trying again." in said.err) == (4 + 3 + 2, True)


def test_it_gives_up_on_a_server_that_stays_away(monkeypatch, capsys):
    pauses = []
    monkeypatch.setattr(remote, "monotonic", lambda: sum(pauses))
    monkeypatch.setattr(remote, "sleep", pauses.append)
    with (
        serving(lambda request: request.send_error(502)) as url,
        pytest.raises(CommandError, match="The server answered 502"),
    ):
        remote.RemoteTable(f"{url}/t/AB12").wait("1.0")
    assert (max(pauses), round(sum(pauses), -1)) == (5, remote.PATIENCE)
    assert capsys.readouterr().err.count("Trying again.") == 1


@slow
def test_over_https_and_under_a_path(tmp_path, cardbot, monkeypatch):
    with (
        card_table(tmp_path, **VARIABLES) as server,
        nginx(UNDER_A_PATH, tmp_path, server.port) as proxy,
    ):
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cards.crt"))
        ann = Host(server, "ohhell", cards="1")
        status = cardbot(f"https://127.0.0.1:{proxy.port}/cards{ann.path}", "random", "--once")
        ann.start(once_in="random")
        ann.play()
        assert status.result(60) == 0
