import dataclasses
import importlib
import math
import pkgutil
import typing

import numpy as np
import pytest
import rapport_ros.msg
from hypothesis import given, settings
from hypothesis import strategies as st
from rclpy.serialization import deserialize_message, serialize_message

import rapport.core
from rapport.core.bodies import Pointing
from rapport.core.errors import InputError
from rapport.core.speech import Audio, Line, Utterance
from rapport.ros.runtime.messages import from_message, message_type, to_message
from rapport.sim.cue import Cue

MIRRORS = {Cue} | {
    value
    for module in pkgutil.iter_modules(rapport.core.__path__, "rapport.core.")
    for name, value in vars(importlib.import_module(module.name)).items()
    if dataclasses.is_dataclass(value) and hasattr(rapport_ros.msg, name)
}


def over_the_wire(value):
    wire = serialize_message(to_message(value))
    return from_message(deserialize_message(wire, message_type(type(value))), type(value))


def values_of(hint, name=""):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if dataclasses.is_dataclass(hint):
        hints = typing.get_type_hints(hint)
        return st.builds(hint, **{field: values_of(hints[field], field) for field in hints})
    if type(None) in arguments:
        return st.none() | values_of(arguments[0])
    if origin is tuple and arguments[-1] is ...:
        least, most = (9, 9) if name == "covariance" else (0, 2)
        return st.lists(values_of(arguments[0]), min_size=least, max_size=most).map(tuple)
    if origin is tuple:
        return st.tuples(*map(values_of, arguments))
    plain = {
        float: st.integers(0, 10**6).map(lambda n: n / 8),
        int: st.integers(0, 100),
        str: st.text("aé漢 ", min_size=1, max_size=3),
    }
    return plain[hint] if hint in plain else st.from_type(hint)


def test_every_message_has_a_mirror():
    messages = {name for name in dir(rapport_ros.msg) if name[0].isupper()}
    assert messages == {mirror.__name__ for mirror in MIRRORS}


@pytest.mark.parametrize("mirror", sorted(MIRRORS - {Audio}, key=str), ids=lambda m: m.__name__)
@settings(max_examples=8)
@given(data=st.data())
def test_nothing_is_lost_on_the_wire(mirror, data):
    value = data.draw(values_of(mirror))
    assert over_the_wire(value) == value


def test_sound_keeps_its_samples():
    sound = Audio(1.5, 16_000, np.linspace(-1, 1, 100, dtype=np.float32), channels=2)
    back = over_the_wire(sound)
    assert (back.stamp, back.rate, back.channels) == (1.5, 16_000, 2)
    assert np.array_equal(back.samples, sound.samples)


def test_text_that_c_cannot_hold_is_still_sent():
    assert over_the_wire(Utterance("a\0b\ud800")).text == "a b?"


def test_a_number_that_is_not_finite_is_refused():
    message = to_message(Pointing((0, 0, 0), (1, 0, 0)))
    message.direction.x = math.nan
    with pytest.raises(InputError, match="direction is nan"):
        from_message(message, Pointing)


def test_an_unknown_word_is_refused_with_the_choices():
    with pytest.raises(InputError, match="use one of: accept"):
        from_message(rapport_ros.msg.Line(kind="song"), Line)
