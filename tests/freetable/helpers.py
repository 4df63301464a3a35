"""A free table without a server, and any action that a person might try at one."""

from cardcore.freetable.kind import FreeTable
from cardcore.tables.company import Company, Person, Seat
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Command, Table

KIND = FreeTable()
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class Play:
    """As the service does, it reads the table afresh for each command and stores only success."""

    def __init__(self, people=1, deal="Friday"):
        if people == 1:
            company, state = Company.alone("Ann"), KIND.new()
        else:
            state, [size] = KIND.new_shared({})
            seats = [
                Seat(Person(name, name) if n < people else None) for n, name in enumerate(NAMES)
            ]
            company = Company(seats[:size], "Ann", "CODE", is_closed=False, last_actor=None)
        state.start(deal, state.pack)
        self.table, self.history = Table(company, state), []

    @property
    def top(self):
        return self.table.state

    def copy(self):
        table = self.table
        state = KIND.read(KIND.write(table.state), table.company)
        return Table(table.company, state, list(table.log), table.revision)

    def do(self, op, seat=0, **fields):
        """Returns what the actor is told."""
        table, (name, _, argument) = self.copy(), op.partition(":")
        command = Command(name, argument, {"op": op, **fields}, seat, Preferences(), {})
        if name == "undo":
            KIND.rewind(table, self.history.pop(), command, "that")
        elif KIND.act(table, command).step:
            self.history.append(self.copy())
        table.revision += 1
        self.table = table
        return self.told(seat)

    def told(self, seat, since=None):
        table = self.table
        since = table.revision - 1 if since is None else since
        events = [event for event in table.log if event.revision > since]
        return " ".join(
            filter(None, (KIND.tell(table, e, KIND.viewer(table, seat)) for e in events))
        )

    def scene(self, seat=0):
        return KIND.scene(self.table, KIND.viewer(self.table, seat), Preferences(), Notice())

    def hand(self, seat=0):
        return codes(self.scene(seat).hand)

    def felt(self):
        return [codes(pile.cards) for pile in self.scene().felt if pile.cards]

    def id(self, code):
        return next(piece.id for piece in self.top.pieces() if piece.face.code == code)


def codes(cards):
    return " ".join(card.code or "??" for card in cards)


OPS = """deal deal:3 deal_all:2 move move move move move move draw burn turn:3 flip flip shuffle
    gather return restock recycle columns:4 layout:7 layout:open order arrange:2 arrange:left
    hide show show picking:on picking:off reset type line:people score:add undo
    take marker""".split()  # noqa: SIM905
PLACES = """hand hand felt felt discard deck under shuffled pile row column cell:8 seat:0 seat:1
    on on""".split()  # noqa: SIM905


def any_form(rng, ids):
    """A form about those cards. The choice depends on how many they are, and on nothing else."""

    def some_id():
        return rng.choice(ids) if ids else "gone"

    one, two = some_id(), some_id()
    cards = ["deck", "deck", one, one, f"{one} {two}", f"run:{one}", f"pile:{one}", "hand", "felt"]
    place = rng.choice(PLACES)
    form = {
        "op": rng.choice(OPS),
        "card": rng.choice(cards),
        "to": f"on:{some_id()}" if place == "on" else place,
        "side": rng.choice(["", "", "up", "down"]),
        "count": rng.choice("1124"),
        "ordering": rng.choice(["hearts", "gofish", "dealt", "own"]),
        "cards": rng.choice(["QS", "QS QS -QS", "-9D", "AH KH"]),
        "line": "Ann",
    }
    if rng.random() < 0.4:
        form |= {"x": str(rng.randrange(100)), "y": str(rng.randrange(100))}
    return form
