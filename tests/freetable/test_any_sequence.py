"""Whatever anybody does, each card of the pack is in exactly one place."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec import json

from cardcore import ORDERINGS
from cardcore.packs import FACE_BY_CODE, face_key
from cardcore.tables.forms import RefusedError
from tests.freetable.helpers import KIND, OPS, Play, any_form

PACKS = [{}, {"packs": "2", "jokers": "2"}, {"packs": "3", "ranks": "A Q", "suits": "S H"}]


@pytest.mark.parametrize("people", [1, 3])
@pytest.mark.parametrize("pack", PACKS, ids=["usual", "108", "12"])
def test_every_card_is_in_exactly_one_place(people, pack):
    rng, play, done = random.Random(people), Play(people), set()
    play.do("pack", **pack)
    play.top.start("property", play.top.pack)
    play.history.clear()
    whole = Counter(play.top.pack.cards())
    for _ in range(700):
        seat = rng.randrange(people)
        form = any_form(rng, [piece.id for piece in play.top.pieces()])
        if form["op"] == "undo" and not play.history:
            continue
        with suppress(RefusedError):
            assert play.do(seat=seat, **form)
            done.add(form["op"])
        top, pieces = play.top, list(play.top.pieces())
        assert Counter([*top.deck, *(piece.face for piece in pieces)]) == whole
        assert len({piece.id for piece in pieces}) == len(pieces)
        assert all(pile.cards for pile in top.felt)
        assert KIND.write(
            KIND.read(json.decode(json.encode(KIND.write(top))), play.table.company)
        ) == KIND.write(top)

        scene = play.scene(seat)
        shown = [*scene.hand, *scene.discard, *(card for pile in scene.felt for card in pile.cards)]
        unshown = sum(other.size for other in scene.neighbours) + scene.is_hidden * scene.hand_size
        assert len(shown) + unshown + scene.deck_size == top.pack.size
        if scene.ordering in ORDERINGS:
            faces = [FACE_BY_CODE[card.code] for card in scene.hand if card.code]
            assert faces == sorted(faces, key=face_key(ORDERINGS[scene.ordering]))
        for viewer in (None, *range(people)):
            play.told(viewer)
        del play.table.log[:-3]
    assert len(done) >= len(set(OPS)) - 4
