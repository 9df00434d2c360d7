"""Typed values to JSON and back. A value's own annotations say what may be decoded.

A dataclass or named tuple is a list: its class's name, then its fields in order.
"""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from uno_brl.engine import Card, Event, events

_LARGEST = 10**9
_EVENT_TYPES = [
    kind for kind in vars(events).values() if isinstance(kind, type) and Event in kind.__bases__
]


def encode(value: Any) -> Any:
    if isinstance(value, Card):
        return value.label
    kind: type = type(value)
    if (names := _fields_of(kind)) is not None:
        return [kind.__name__, *(encode(getattr(value, name)) for name in names)]
    return list(map(encode, value)) if isinstance(value, tuple) else value


def decode(kind: Any, data: Any) -> Any:
    """Raises ``ValueError`` unless ``data`` is exactly what ``encode`` makes of such a value."""
    if kind is Event or isinstance(kind, UnionType):
        return _decode_one_of(_EVENT_TYPES if kind is Event else get_args(kind), data)
    if get_origin(kind) is tuple:
        kinds = get_args(kind)
        items = _expect(list, data)
        kinds = kinds[:1] * len(items) if kinds[-1] is ... else kinds
        return tuple(decode(*pair) for pair in zip(kinds, items, strict=True))
    if kind is Card or issubclass(kind, Enum):
        return kind(_expect(str, data))
    if (hints := _fields_of(kind)) is not None:
        if _expect(list, data)[:1] != [kind.__name__]:
            raise ValueError(f"expected a {kind.__name__}")
        return kind(*(decode(*pair) for pair in zip(hints.values(), data[1:], strict=True)))
    if kind is int and abs(_expect(int, data)) > _LARGEST:
        raise ValueError("a number is too large")
    return _expect(kind, data)


def _decode_one_of(kinds: Any, data: Any) -> Any:
    if NoneType in kinds:
        return None if data is None else decode(kinds[0], data)
    name = _expect(list, data)[:1]
    for kind in kinds:
        if name == [kind.__name__]:
            return decode(kind, data)
    raise ValueError("no such kind of message, move or event")


def _expect(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise ValueError(f"expected {kind.__name__}")
    return data


@cache
def _fields_of(kind: type) -> dict[str, Any] | None:
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        return {field.name: hints[field.name] for field in fields(kind)}
    return get_type_hints(kind) if hasattr(kind, "_fields") else None
