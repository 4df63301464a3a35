"""An unordered list on a fixed-size array."""

from __future__ import annotations

import operator
import reprlib
from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any, SupportsIndex, TypeVar, overload

T = TypeVar("T")

_MIN_CAPACITY = 8


class ULArrayList(MutableSequence[T]):
    """A list that behaves as ``list`` does, and manages its own backing array.

    The array never changes length. When it is full the items move to one twice as long, so
    an append costs O(1) on average; when it is under a quarter full they move to a shorter one.
    """

    __slots__ = ("_array", "_size")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._array: list[Any] = [None] * _MIN_CAPACITY
        self._size = 0
        self.extend(items)

    @property
    def capacity(self) -> int:
        """How many items fit before the backing array must be replaced."""
        return len(self._array)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        index = 0
        while index < self._size:
            yield self._array[index]
            index += 1

    @overload
    def __getitem__(self, index: SupportsIndex) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> ULArrayList[T]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> T | ULArrayList[T]:
        if isinstance(index, slice):
            return ULArrayList(self._array[slot] for slot in self._slots(index))
        item: T = self._array[self._slot(index)]
        return item

    @overload
    def __setitem__(self, index: SupportsIndex, value: T) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[T]) -> None: ...
    def __setitem__(self, index: SupportsIndex | slice, value: Any) -> None:
        if not isinstance(index, slice):
            self._array[self._slot(index)] = value
            return
        slots, items = self._slots(index), list(value)
        if slots.step == 1:
            self._splice(slots.start, len(slots), items)
        elif len(items) == len(slots):
            for slot, item in zip(slots, items, strict=True):
                self._array[slot] = item
        else:
            raise ValueError(
                f"attempt to assign sequence of size {len(items)} "
                f"to extended slice of size {len(slots)}"
            )

    def __delitem__(self, index: SupportsIndex | slice) -> None:
        if not isinstance(index, slice):
            self._splice(self._slot(index), 1, [])
        elif slots := self._slots(index):
            first, last = min(slots[0], slots[-1]), max(slots[0], slots[-1])
            kept = [self._array[slot] for slot in range(first, last) if slot not in slots]
            self._splice(first, last - first + 1, kept)

    def insert(self, index: SupportsIndex, value: T) -> None:
        """Insert before ``index``; an index past either end means that end."""
        self._splice(self._slots(slice(operator.index(index), None)).start, 0, [value])

    def append(self, value: T) -> None:
        """Add to the end, in amortised O(1)."""
        if self._size == len(self._array):
            self._reallocate(2 * self._size)
        self._array[self._size] = value
        self._size += 1

    def extend(self, values: Iterable[T]) -> None:
        """Add all of ``values`` to the end, growing at most once."""
        items = list(values)
        self._splice(self._size, 0, items)

    def clear(self) -> None:
        """Remove every item."""
        self._splice(0, self._size, [])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ULArrayList | list):
            return NotImplemented
        return list(self) == list(other)

    __hash__ = None  # type: ignore[assignment]

    def __copy__(self) -> ULArrayList[T]:
        return ULArrayList(self)

    @reprlib.recursive_repr()
    def __repr__(self) -> str:
        return f"ULArrayList({list(self)!r})"

    def _slot(self, index: SupportsIndex) -> int:
        slot = operator.index(index)
        if not -self._size <= slot < self._size:
            raise IndexError("list index out of range")
        return slot % self._size

    def _slots(self, index: slice) -> range:
        return range(*index.indices(self._size))

    def _splice(self, start: int, count: int, items: list[T]) -> None:
        """Put ``items`` in place of ``count`` slots from ``start``, and shift what follows.

        Each assignment is between blocks of one length, so the array keeps its own.
        """
        old_size, new_size = self._size, self._size - count + len(items)
        if new_size > len(self._array):
            self._reallocate(max(new_size, 2 * len(self._array)))
        array, end = self._array, start + len(items)
        array[end:new_size] = array[start + count : old_size]
        array[start:end] = items
        self._size = new_size
        if new_size < old_size:
            array[new_size:old_size] = [None] * (old_size - new_size)  # let go of removed items
            if len(array) > max(4 * new_size, _MIN_CAPACITY):
                self._reallocate(max(2 * new_size, _MIN_CAPACITY))

    def _reallocate(self, capacity: int) -> None:
        array: list[Any] = [None] * capacity
        array[: self._size] = self._array[: self._size]
        self._array = array
