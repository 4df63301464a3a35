"""People at one shared free table, who see only the HTML."""

from tests.freetable.helpers import NAMES
from tests.web.visitor import Visitor


def sit_down(app, people):
    """That many seated visitors, the host first."""
    host = Visitor(app)
    made = host.client.post("/t", data={"game": "table", "name": NAMES[0]})
    host.address = host.action = made.location
    host.look()
    return [host, *(join(app, host, name) for name in NAMES[1:people])]


def watch(app, host):
    return Visitor(app, host.address, host.address)


def join(app, host, name, **fields):
    friend = watch(app, host)
    friend.do("join", name=name, **fields)
    return friend
