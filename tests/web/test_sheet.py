"""The score sheet and the result, which say where each point came from."""

import zlib

import pytest

from cardcore.games import GAMES
from cardcore.match.presenters import presenter_of
from cardcore.tables.events import Viewer
from tests.web.company import Guest, playing
from tests.web.positions import deals, lay_out, played, rows, seated_at


def scored(app, database, name, ledger, points, **rules):
    """The page at the end of a first deal that went as the ledger says."""
    snapshot = {"ledger": ledger, "deal_scores": [points]}
    return seated_at(app, database, played(name, deals(1), **rules), snapshot=snapshot).page


def test_a_failed_nil_a_made_bid_four_bags_and_the_penalty(app, database):
    page = scored(app, database, "spades", "0,5,1,4,3,4,2,4,0,0,0,0,6,0", [-186, -90] * 2)
    account = [
        ["Bids", "nil + 1", "5 + 4"],
        ["Tricks", "3 + 2", "4 + 4"],
        ["Team bid", "made 1 +10", "failed 9 -90"],
        ["Nil", "failed -100", ""],
        ["Bags", "+4", ""],
        ["Ten bags", "-100", ""],
        ["This deal", "-186", "-90"],
        ["Total", "-186", "-90"],
    ]
    assert rows(page, "#account") == rows(page, "#sheet")[1:-1] == account
    assert page.values("#review-deal, #sheet a", "href") == ["/play/spades/deals/1"] * 2


@pytest.mark.parametrize(
    ("ledger", "points", "rules", "lines"),
    [
        (
            "4,0,3,6,1,2",
            [4, 13, -7, 6],
            {"jack_of_diamonds": True},
            [
                ["Hearts", "+4", "", "+3", "+6"],
                ["Queen", "", "+13", "", ""],
                ["Jack", "", "", "-10", ""],
            ],
        ),
        ("0,13,0,0,1,2", [26, 0, 26, 26], {}, [["Moon", "+26", "shot it", "+26", "+26"]]),
        (
            "0,13,0,0,1,2",
            [0, -26, 0, 0],
            {"moon_subtracts": True},
            [["Moon", "", "shot it -26", "", ""]],
        ),
        ("?", [4, 13, 3, 6], {}, []),
    ],
)
def test_hearts_the_queen_the_jack_and_a_moon(app, database, ledger, points, rules, lines):
    page = scored(app, database, "hearts", ledger, points, **rules)
    assert rows(page, "#account")[:-1] == [*lines, ["This deal", *map(str, points)]]


@pytest.mark.parametrize(
    ("name", "rules"),
    [("hearts", {"jack_of_diamonds": True}), ("spades", {}), ("spades", {"blind_nil": True})],
)
def test_from_any_seat_the_lines_add_up_and_the_totals_run(name, rules):
    game = played(name, lambda g: g.is_over or len(g.deal_scores) == 8, target=1000, **rules)
    presenter, view = presenter_of(GAMES[name]), game.public_view()
    for seat in range(4):
        sides = presenter.sides(Viewer(seat, tuple("ABCD")))
        for deal, points in enumerate(game.deal_scores, 1):
            account = presenter.account(presenter.sheet(view), deal, sides)
            columns = zip(*(line.cells for line in account.lines), strict=True)
            sums = [sum(cell.points or 0 for cell in cells) for cells in columns]
            assert sums == list(account.points) == [points[side.seat] for side in sides]
        assert account.totals == tuple(game.scores[side.seat] for side in sides)


def test_in_company_each_reads_the_sheet_from_their_own_side(app, database):
    ann, _, cy = playing(app, "spades")
    snapshot = {"ledger": "0,5,0,4,0,4,2,7,1,0,0,0,0,0", "deal_scores": [[102, 92] * 2]}
    lay_out(database, ann, played("spades", deals(1)), snapshot=snapshot)
    assert rows(cy.look(), "#sheet")[1:5] == [
        ["Bids", "nil + blind nil", "4 + 5"],
        ["Tricks", "2 + 0", "7 + 4"],
        ["Team bid", "", "made 9 +90"],
        ["Nil", "failed, made +100", ""],
    ]
    watcher = Guest(app, ann.action).page
    assert watcher.text("#account thead") == "Ann and CyBob and Yakbot"
    assert watcher.values("#review-deal", "href") == [f"{ann.action}/matches/1/deals/1"]


def test_the_sheet_is_sent_when_a_deal_ends_and_not_with_every_card(app, database):
    game = played(
        "hearts", lambda g: deals(30)(g) and len(g.view(0).hand) == 2 > g.turn == 0, target=1000
    )
    player = seated_at(app, database, game, seen=30)
    page = player.move()
    assert (page.soup.select("#sheet"), "You played" in page.text("#turns")) == ([], True)
    assert len(zlib.compress(page.html.encode(), 1)) < 4096
    assert len(player.move().soup.select("#sheet .points")) == 31
