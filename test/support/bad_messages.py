"""Messages of any type that are empty, not finite, huge or random."""

import importlib
import math

from rosidl_parser import definition

KINDS = ("empty", "nan", "huge", "random")

_NUMBERS = {
    "nan": [math.nan],
    "huge": [3e38],
    "random": [0.0, 1.0, -1.0, 0.3, 1e-30, 1e9, -math.inf],
}
_WORDS = ["", "odom", "cup", "self", "person", "object", "stop", "{wave}", "\N{SNOWMAN}\n", "../x"]
_LONG_TEXT, _LONG_LIST = 200_000, 2_000


def message_class(name):
    package, kind, type_name = name.split("/")
    return getattr(importlib.import_module(f"{package}.{kind}"), type_name)


def bad_message(message_type, kind, chance, outermost=True):
    """`chance` is a random.Random. Only the outermost lists and texts of a huge one are long."""
    message = message_type()
    if kind != "empty":
        for name, slot in zip(
            message.get_fields_and_field_types(), message.SLOT_TYPES, strict=True
        ):
            if name != "header" or chance.random() < 0.5:  # a wrong frame would hide the rest
                setattr(message, name, _value(slot, kind, chance, outermost))
    return message


def _value(slot, kind, chance, outermost):
    long = kind == "huge" and outermost
    if isinstance(slot, definition.AbstractNestedType):
        most = getattr(slot, "maximum_size", _LONG_LIST if long else 2)
        count = getattr(slot, "size", chance.randint(0, most) if kind == "random" else most)
        items = [_value(slot.value_type, kind, chance, False) for _ in range(min(count, 3))]
        return (items * count)[:count]
    if isinstance(slot, definition.NamespacedType):
        return bad_message(message_class("/".join(slot.namespaced_name())), kind, chance, False)
    if isinstance(slot, definition.AbstractGenericString):
        return "go " * (_LONG_TEXT // 3) if long else chance.choice(_WORDS)
    if slot.typename in ("float", "double"):
        return chance.choice(_NUMBERS[kind])
    if slot.typename == "boolean":
        return chance.random() < 0.5
    if slot.typename == "octet":
        return b"\xff"
    largest = 127 if "8" in slot.typename else 32767 if "16" in slot.typename else 2**31 - 1
    return largest if kind == "huge" else chance.choice([0, 1, 3])
