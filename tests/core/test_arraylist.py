import copy
import operator
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore import ULArrayList

items = st.integers(0, 5)
lists = st.lists(items, max_size=20)
indexes = st.integers(-25, 25)
bounds = st.none() | indexes
keys = indexes | st.builds(slice, bounds, bounds, st.none() | st.integers(-3, 3)) | st.just("1")
operations = st.one_of(
    st.tuples(st.sampled_from(["__getitem__", "__delitem__"]), keys),
    st.tuples(st.just("__setitem__"), keys, lists),
    st.tuples(st.just("insert"), indexes, items),
    st.tuples(st.sampled_from(["append", "remove", "index", "count", "__contains__"]), items),
    st.tuples(st.just("index"), items, indexes, indexes),
    st.tuples(st.sampled_from(["extend", "__iadd__"]), lists),
    st.tuples(st.just("pop"), indexes),
    st.tuples(st.sampled_from(["pop", "reverse", "clear", "__len__"])),
)

both = pytest.mark.parametrize("kind", [ULArrayList, list])


def outcome(sequence, name, *arguments):
    try:
        return getattr(sequence, name)(*arguments)
    except (IndexError, TypeError, ValueError) as error:
        return type(error)


@settings(max_examples=300)
@given(lists, st.lists(operations, min_size=5, max_size=30))
def test_any_operations_do_what_they_do_to_a_list(start, steps):
    ours, theirs = ULArrayList(start), list(start)
    for step in steps:
        assert outcome(ours, *step) == outcome(theirs, *step)
        assert list(ours) == theirs
        assert len(ours) <= ours.capacity


@both
@given(start=lists, index=indexes, item=items)
def test_an_inserted_item_is_where_slicing_says(kind, start, index, item):
    sequence = kind(start)
    sequence.insert(index, item)
    assert list(sequence) == [*start[:index], item, *start[index:]]


@both
@given(start=lists)
def test_pops_mirror_appends(kind, start):
    sequence = kind()
    for item in start:
        sequence.append(item)
    assert list(reversed(sequence)) == [sequence.pop() for _ in start] == start[::-1]
    with pytest.raises(IndexError):
        sequence.pop()


@both
@given(start=lists)
def test_it_can_be_put_into_itself_and_copies_stand_apart(kind, start):
    sequence = kind(start)
    twins = copy.copy(sequence), sequence[:]
    sequence.extend(sequence)
    sequence[:0] = sequence
    assert sequence == start * 4
    assert twins == (kind(start), kind(start))


@both
def test_spare_slots_are_out_of_reach_and_hold_nothing(kind):
    sequence = kind([set(), set()])
    removed = weakref.ref(sequence.pop())
    assert removed() is None
    assert None not in sequence
    with pytest.raises(IndexError):
        operator.getitem(sequence, 1)
    with pytest.raises(TypeError):
        hash(sequence)


def test_capacity_doubles_and_is_given_back():
    sequence, capacities = ULArrayList(), set()
    for item in range(1000):
        sequence.append(item)
        capacities.add(sequence.capacity)
    assert capacities == {8, 16, 32, 64, 128, 256, 512, 1024}
    del sequence[10:]
    assert sequence.capacity == 20


def test_repr_rebuilds_it():
    assert repr(ULArrayList("ab")) == "ULArrayList(['a', 'b'])"
