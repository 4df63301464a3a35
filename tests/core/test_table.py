"""Whatever is done to a table, it has 52 cards and a hand in order."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore import ORDERINGS, Card
from cardcore.preferences import Preferences
from cardcore.table import saved
from cardcore.table.actions import ACTIONS, Command
from cardcore.table.model import ORDERING_NAMES, Place, Table
from cardcore.table.view import view_of
from cardcore.tables.forms import RefusedError
from tests.helpers import ALL_CODES

typed = st.lists(st.tuples(st.sampled_from("++-"), st.sampled_from(ALL_CODES)).map("".join))
steps = st.fixed_dictionaries(
    {
        "op": st.sampled_from([*ACTIONS, "deal:5", "deal:13", "move", "flip", "show"]),
        "ordering": st.sampled_from(ORDERING_NAMES),
        "to": st.sampled_from(Place).map(str),
        "cards": typed.map(" ".join),
        "deal": st.just("Friday"),
    }
)


@settings(max_examples=100)
@given(st.lists(st.tuples(steps, st.integers(0, 51), st.booleans()), min_size=10, max_size=40))
def test_any_sequence_of_actions(sequence):
    table = Table.new()
    table.start("property")
    for form, pick, face_down in sequence:
        ids = ["deck", *(piece.id for piece in table.pieces())]
        card, (op, _, count) = ids[pick % len(ids)], form["op"].partition(":")
        command = Command(count or card, form | {"card": card}, Preferences(face_down=face_down))
        expected = saved.dump(table)
        with suppress(RefusedError):
            ACTIONS[op].apply(table, command)
            expected = saved.dump(table)
        assert saved.dump(table) == expected == saved.dump(saved.load(expected))

        everywhere = [*table.deck, *(piece.card for piece in table.pieces())]
        assert sorted(card.code for card in everywhere) == sorted(ALL_CODES)
        shown = [Card.parse(card.code) for card in view_of(table).hand if card.code]
        if table.ordering in ORDERINGS:
            assert shown == sorted(shown, key=ORDERINGS[table.ordering].key)
