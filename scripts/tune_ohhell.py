"""Improve the playbook of Oh Hell's trials by self-play, and write it back.

Usage: ``python -m scripts.tune_ohhell [--rounds N]``. One seat tries each pick earlier in each
rule, against the playbook as it stands, and the change is kept if that seat gains by it.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import product
from random import Random

from cardcore.bots.engine.worlds import DECK, PLACE, all_of
from cardcore.bots.ohhell.facts import TRICK, strengths
from cardcore.bots.ohhell.imagine import Deals
from cardcore.bots.ohhell.playbook import FILE, PLAYBOOK, Playbook
from cardcore.bots.ohhell.rollout import Rollout
from cardcore.games.ohhell import BONUS, OhHell, OhHellView

_TABLES = ((4, 7), (4, 4))  # players and cards
_DEALS = 30_000
_LEAST_GAIN = 0.002  # points a deal


def random_deals(view: OhHellView, rng: Random) -> Deals:
    """Each seat bids about what its hand is worth."""
    seats, size, worth = range(view.rules.players), view.tricks_in_deal, strengths(view)
    deals = Deals([[0] * len(DECK) for _ in seats], [[0] * (size + 1) for _ in seats])
    pack = list(worth)
    for number in range(_DEALS):
        rng.shuffle(pack)
        for seat in seats:
            hand = pack[seat * size : (seat + 1) * size]
            for card in hand:
                deals.hands[seat][PLACE[card]] |= 1 << number
            bid = round(sum(map(worth.__getitem__, hand)) / TRICK + rng.uniform(-0.5, 0.3))
            deals.bids[seat][min(max(bid, 0), size)] |= 1 << number
    return deals


def lead(playbook: Playbook, tables: list[tuple[OhHellView, Deals]]) -> float:
    """Points a deal over its rivals' mean, for the seat that leads and for the one opposite."""
    total = 0.0
    for (view, deals), own in product(tables, (0, 2)):
        seats = range(view.rules.players)
        playbooks = [playbook if seat == own else PLAYBOOK for seat in seats]
        rollout = Rollout(view, deals, all_of(_DEALS), playbooks)
        rollout.run(None)
        points = [rollout.tricks[n].sum() + BONUS * rollout.made(n).bit_count() for n in seats]
        total += points[own] - (sum(points) - points[own]) / (len(seats) - 1)
    return total / (2 * len(tables) * _DEALS)


def changes(picks: list[str], place: int) -> Iterator[list[str]]:
    """The rule with each later pick brought forward to that place."""
    for pick in picks[place + 1 :]:
        yield [*picks[:place], pick, *(each for each in picks[place:] if each != pick)]


def improve(tables: list[tuple[OhHellView, Deals]], place: int) -> float:
    """Try that place in every rule, and return the gain."""
    book = {turn: dict(rules) for turn, rules in PLAYBOOK.items()}
    start = best = lead(book, tables)
    for turn, rules in PLAYBOOK.items():
        for aim, picks in rules.items():
            for changed in changes(picks, place):
                trial = book | {turn: book[turn] | {aim: changed}}
                if (result := lead(trial, tables)) > best + _LEAST_GAIN:
                    book, best = trial, result
    PLAYBOOK.update(book)
    return best - start


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the playbook of Oh Hell's trials.")
    parser.add_argument("--rounds", type=int, default=4, help="of about a minute (default 4)")
    rounds, rng = parser.parse_args().rounds, Random("tuning")
    views = [OhHell(0, players=players, cards=cards).view(0) for players, cards in _TABLES]
    for number in range(rounds):
        gain = improve([(view, random_deals(view, rng)) for view in views], number % 2)
        print(f"Round {number + 1} gains {gain:.2f} points a deal", flush=True)
        book = {
            turn: {aim: ", ".join(picks) for aim, picks in rules.items()}
            for turn, rules in PLAYBOOK.items()
        }
        FILE.write_text(json.dumps(book, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
