"""What every store does, seen through its interface alone."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest

from cardcore.service.waiting import Page, Waiting
from cardcore.store.errors import ConflictError
from cardcore.store.model import UNDO_DEPTH, Change, Own, Reading, Shared, Step, StoredTable

MINE, OURS = Own("ann", "table"), Shared("code")
DAY = 86_400
either = pytest.mark.parametrize("address", [MINE, OURS], ids=["own", "shared"])


def act(store, table, document, actor="ann"):
    change = Change(document, actor, remembers=Step(f"to {document}", table.document))
    return store.save(table.id, table.revision, change)


def travel(store, table, way):
    step = store.step(table.id, table.revision, back=way < 0)
    return store.save(table.id, table.revision, Change(step.document, "ann", travels=way))


@pytest.fixture
def days_pass(monkeypatch):
    def skip(days):
        later = time.time() + days * DAY
        monkeypatch.setattr(time, "time", lambda: later)

    return skip


@either
def test_nothing_is_there_at_first(store, address):
    store.check()
    assert store.read("ann", address) == Reading(None, None, None)
    assert (store.memberships("ann"), store.read_document("ann", "record")) == ({}, None)


@either
def test_what_is_saved_is_read_by_every_process(store, connect, address):
    first = store.create(address, Change("one", "ann"))
    assert first == StoredTable(first.id, 1, "one", 0, 0, {})
    second = act(store, first, "two ♠ 'x' ? %s \\")
    assert second == StoredTable(first.id, 2, "two ♠ 'x' ? %s \\", 1, 0, {})
    store.close()
    assert store.read("ann", address).table == connect().read("ann", address).table == second


def test_each_address_is_a_table_of_its_own(store):
    addresses = [MINE, Own("ann", "hearts"), Own("bob", "table"), OURS, Shared("table")]
    for address in addresses:
        store.create(address, Change(repr(address)))
    assert all(store.read("cy", at).table.document == repr(at) for at in addresses)


@either
def test_a_taken_address_or_a_stale_revision_changes_nothing(store, address):
    first = store.create(address, Change("one", "ann"))
    second = act(store, first, "two")
    for attempt in (
        lambda: store.create(address, Change("again", "ann")),
        lambda: act(store, first, "stale"),
        lambda: store.save(first.id, 1, Change("stale", forgets=True, members=["bob"])),
        lambda: store.save(first.id + 99, 1, Change("nowhere")),
        lambda: store.step(first.id, 1, back=True),
    ):
        with pytest.raises(ConflictError):
            attempt()
    assert store.read("ann", address).table == second
    assert store.step(first.id, 2, back=True) == Step("to two", "one")


def test_undo_and_redo_exchange_documents_and_an_action_ends_redo(store):
    table = store.create(MINE, Change("b", "ann", remembers=Step("to b", "a")))
    table = travel(store, travel(store, act(store, table, "c"), -1), -1)
    assert table[1:5] == (4, "a", 0, 2)
    assert store.step(table.id, 4, back=True) is None
    assert store.step(table.id, 4, back=False) == Step("to b", "b")
    table = travel(store, table, 1)
    table = store.save(table.id, table.revision, Change("b, quietly"))
    assert table[2:5] == ("b, quietly", 1, 1)
    table = act(store, table, "d")
    assert (table.undos, store.step(table.id, table.revision, back=False)) == (2, None)
    assert travel(store, table, -1).document == "b, quietly"


def test_the_history_keeps_its_latest_steps(store):
    table = store.create(MINE, Change("0"))
    for n in range(1, UNDO_DEPTH + 8):
        table = act(store, table, str(n))
    while table.undos:
        table = travel(store, table, -1)
    assert (table.document, table.redos) == ("7", UNDO_DEPTH)


@pytest.mark.parametrize("step", [None, Step("fresh", "start")])
def test_forgetting_comes_before_remembering(store, step):
    table = act(store, act(store, store.create(MINE, Change("a")), "b"), "c")
    table = travel(store, table, -1)
    table = store.save(table.id, table.revision, Change("d", forgets=True, remembers=step))
    assert (table.undos, table.redos) == (bool(step), 0)
    assert store.step(table.id, table.revision, back=True) == step


@either
def test_a_crowd_of_saves_loses_and_doubles_nothing(connect, address):
    stores = [connect(), connect()]

    def count(n):
        store = stores[n % 2]
        while True:
            with suppress(ConflictError):
                if table := store.read("ann", address).table:
                    return act(store, table, str(int(table.document) + 1)).revision
                return store.create(address, Change("1", "ann")).revision

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(count, range(60))) == list(range(1, 61))
    assert stores[0].read("ann", address).table[1:4] == (60, "60", 59)


def test_several_processes_may_start_at_once(connect):
    with ThreadPoolExecutor(6) as pool:
        stores = list(pool.map(lambda _: connect(), range(6)))
    table = stores[0].create(MINE, Change("one"))
    assert all(store.read("ann", MINE).table == table for store in stores)


def test_members_and_when_each_was_last_there(store, days_pass):
    def days_away(table):
        assert store.read("dee", OURS).table == table
        return {who: round((time.time() - at) / DAY) for who, at in table.members.items()}

    table = store.create(OURS, Change("a", "ann", members=["ann", "bob"]))
    days_pass(1)
    table = store.save(table.id, 1, Change("b", members=["ann", "bob", "cy"]))
    assert days_away(table) == {"ann": 1, "bob": 1, "cy": 0}
    days_pass(1)
    table = act(store, act(store, table, "c", "bob"), "d", "a watcher")
    assert days_away(table) == {"ann": 2, "bob": 0, "cy": 1}
    for visitor in ("ann", "a watcher"):
        store.note_presence(table.id, visitor)
    table = store.save(table.id, table.revision, Change("e", "bob", members=["ann", "cy"]))
    assert days_away(table) == {"ann": 0, "cy": 1}


def test_a_visitors_shared_tables_come_last_visited_first(store, days_pass):
    tables = {}
    for code, members in (("a", ["ann"]), ("b", ["ann", "bob"]), ("c", ["bob"])):
        tables[code] = store.create(Shared(code), Change(code, members=members))
        days_pass(1)
    store.save(tables["b"].id, 1, Change("changed"))
    assert list(store.memberships("ann").items()) == [("b", 2), ("a", 1)]
    store.note_presence(tables["a"].id, "ann")
    assert list(store.memberships("ann")) == ["a", "b"]


def test_papers(store):
    for paper in ("preferences", "notice", "record"):
        store.update_document("ann", paper, lambda old, paper=paper: f"{old} {paper}")
    assert store.read("ann", OURS) == Reading("None preferences", "None notice", None)
    with pytest.raises(ZeroDivisionError):
        store.update_document("ann", "record", lambda _: 1 / 0)
    store.update_document("ann", "notice", lambda _: None)
    for _ in range(2):
        store.set_document_aside("ann", "preferences")
    assert store.read("ann", MINE) == Reading(None, None, None)
    assert [store.read_document(who, "record") for who in ("ann", "bob")] == ["None record", None]


def test_no_update_of_a_paper_comes_between_another(connect):
    stores = [connect(), connect()]

    def add(n):
        stores[n % 2].update_document("ann", "record", lambda old: (old or "") + "x")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, range(40)))
    assert stores[0].read_document("ann", "record") == "x" * 40


def test_a_table_set_aside_frees_its_address_and_is_kept(store):
    for _ in range(2):
        old = act(store, store.create(MINE, Change("a")), "b")
        store.set_table_aside(MINE)
        store.set_table_aside(MINE)
        assert store.read("ann", MINE).table is None
        assert store.step(old.id, old.revision, back=True) == Step("to b", "a")


@either
@pytest.mark.parametrize("is_elsewhere", [False, True], ids=["here", "elsewhere"])
def test_a_save_wakes_that_tables_pages(store, connect, address, is_elsewhere):
    table, other = (store.create(at, Change("a")) for at in (address, Shared("other")))
    pages = [Page(str(n), "", False, at) for n, at in enumerate([table, table, other, table])]
    with closing(Waiting(store, 9)) as waiting, ExitStack() as stack:
        with waiting.including(pages[3]):
            pass
        for page in pages[:3]:
            stack.enter_context(waiting.including(page))
        if is_elsewhere:
            act(connect(), table, "b")
        else:
            waiting.wake(act(store, table, "b"))
        assert pages[0].bell.wait(30)
        assert pages[1].bell.wait(30)
        assert [page.table.document for page in pages] == ["b", "b", "a", "a"]
        assert [page.bell.is_set() for page in pages[2:]] == [False, False]


def test_coming_back_keeps_the_revision(store):
    table = store.create(OURS, Change("a", members=["ann"]))
    store.note_presence(table.id, "ann", is_back=True)
    assert store.read("ann", OURS).table == store.read_table(table.id)
    assert store.revisions([table.id, table.id + 1]) == {table.id: 1}
    assert store.read_table(table.id + 1) is None


def test_expiry_keeps_a_table_while_anyone_at_it_is_active(store, days_pass):
    aside = store.create(MINE, Change("damaged"))
    store.set_table_aside(MINE)
    store.create(MINE, Change("a", "ann"))
    store.update_document("ann", "record", lambda _: "wins")
    busy = store.create(Own("cy", "table"), Change("a", "cy"))
    ours = store.create(OURS, Change("a", members=["ann", "bob"]))
    store.create(Shared("alone"), Change("a", members=["ann"]))
    left = store.create(Shared("left"), Change("a", members=["bob"]))
    store.save(left.id, 1, Change("b", "bob", members=[]))
    assert store.expire(time.time() - 60, 50) == 0

    days_pass(2)
    store.note_presence(ours.id, "bob")
    busy = act(store, busy, "b", "cy")
    assert [store.expire(time.time() - DAY, 1) for _ in range(3)] == [1, 1, 0]
    gone = [MINE, Shared("alone"), Shared("left")]
    assert [store.read("ann", address) for address in gone] == [Reading(None, None, None)] * 3
    assert store.read_document("ann", "record") is None
    with pytest.raises(ConflictError):
        store.step(aside.id, 1, back=True)
    assert list(store.read("bob", OURS).table.members) == ["bob"]
    assert store.read("cy", Own("cy", "table")).table == busy


def test_someone_who_acted_since_then_never_expires(store, days_pass):
    table = store.create(MINE, Change("a", "ann"))
    days_pass(0.03)
    act(store, table, "b")
    assert store.expire(time.time() - 1, 50) == 0


def test_a_past_match_is_the_document_that_was_replaced_until_it_is_too_old(store):
    table = store.create(OURS, Change("one", members=["ann"]))
    for number, document in enumerate(["two", "three"], 1):
        table = store.save(table.id, table.revision, Change(document, retires=number))
    assert [store.past_match(table.id, number) for number in (1, 2, 3)] == ["one", "two", None]
    store.save(table.id, table.revision, Change("four", oldest_match=2))
    assert [store.past_match(table.id, number) for number in (1, 2)] == [None, "two"]


def test_a_table_that_its_last_member_forgets_expires_with_its_past(store, days_pass):
    table = store.create(OURS, Change("one", members=["ann", "bob"]))
    table = store.save(table.id, table.revision, Change("two", retires=1))
    store.end_membership("ann", OURS)
    assert (list(store.memberships("ann")), list(store.memberships("bob"))) == ([], ["code"])
    store.end_membership("bob", OURS)
    days_pass(2)
    store.expire(time.time() - DAY, 10)
    assert (store.read("bob", OURS).table, store.past_match(table.id, 1)) == (None, None)


def test_parallel_counts_all_count(connect):
    stores = [connect(), connect()]
    with ThreadPoolExecutor(4) as pool:
        counts = list(pool.map(lambda store: store.count("codes", 600), stores * 10))
    assert sorted(count.times for count in counts) == list(range(1, 21))
    assert len({count.ends_at for count in counts}) == 1
