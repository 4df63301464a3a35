"""As whose, and as how urgent, the pages' questions reach the thinker."""

import socket
from contextlib import closing

import pytest

from app import create_app
from cardcore.hosting.server import is_hung_up
from cardcore.service.turns import Turns, Urgency
from cardcore.tables.table import Question
from tests.web.visitor import Player


def test_a_move_a_hint_and_a_review_are_asked_as_such(tmp_path, monkeypatch):
    app, asked, add = create_app({"DATA_DIR": tmp_path}), set(), Turns.add

    def note(turns, turn):
        asked.add((turn.asker.visitor, turn.urgency))
        add(turns, turn)

    monkeypatch.setattr(Turns, "add", note)
    with closing(app.extensions["service"]) as service:
        bidder, pupil, passer = (Player(app, game) for game in ("spades", "spades", "hearts"))
        bidder.do("start", deal="Friday", level="expert")
        bidder.do("bid:3")
        pupil.do("start", deal="Monday")
        pupil.do("hint")
        assert service.judge("reader", [Question(str, (7,))]) == ["7"]
        passer.do("start", deal="Friday", level="expert")
    assert asked == {
        (bidder.id, Urgency.MOVE),
        (pupil.id, Urgency.HINT),
        ("reader", Urgency.LATER),
        (passer.id, Urgency.LATER),
    }


@pytest.mark.parametrize("sent", [b"", b"GET"])
def test_the_server_can_tell_that_a_client_has_hung_up(sent):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.sendall(sent)
        assert not is_hung_up(ours)
        assert ours.recv(len(sent)) == sent
        theirs.close()
        assert is_hung_up(ours)
