"""Keeps markers as RViz (Jazzy) does, and fails on whatever RViz would flag or draw badly."""

import math

from visualization_msgs.msg import Marker

_FLOAT32_MAX = 3.4e38


def xyz(vector):
    return vector.x, vector.y, vector.z


class Viewer:
    """One display for each topic."""

    def __init__(self):
        self.displays = {}

    def show(self, topic, array):
        shown = self.displays.setdefault(topic, {})
        keys = [(marker.ns, marker.id) for marker in array.markers]
        assert len(set(keys)) == len(keys), "RViz counts deletions too in its check for duplicates"
        for key, marker in zip(keys, array.markers, strict=True):
            if marker.action == Marker.DELETEALL:
                for gone in [each for each in shown if marker.ns in ("", each[0])]:
                    del shown[gone]
            else:
                check(marker)
                shown[key] = marker

    def markers(self, group=None):
        every = (marker for shown in self.displays.values() for marker in shown.values())
        return [marker for marker in every if group in (None, marker.ns)]

    def texts(self, group=None):
        return [marker.text for marker in self.markers(group) if marker.text]

    def at(self, group, position):
        return next(m for m in self.markers(group) if xyz(m.pose.position) == position)


def check(marker):
    turn, colour = marker.pose.orientation, marker.color
    places = [marker.pose.position, marker.scale, *marker.points]
    assert marker.action == Marker.ADD and marker.ns
    assert all(abs(number) < _FLOAT32_MAX for place in places for number in xyz(place))
    assert math.isclose(math.hypot(*xyz(turn), turn.w), 1)
    assert all(0 <= part <= 1 for part in (colour.r, colour.g, colour.b)) and 0 < colour.a <= 1
    assert marker.header.frame_id == "odom"
    assert marker.header.stamp.sec == marker.lifetime.sec == 0, "a late viewer could not use it"
    if marker.type in (Marker.CUBE, Marker.SPHERE):
        assert min(xyz(marker.scale)) > 0 and not marker.points
    elif marker.type == Marker.LINE_LIST:
        assert marker.scale.x > 0 and marker.points and len(marker.points) % 2 == 0
    else:
        assert marker.type == Marker.TEXT_VIEW_FACING
        assert marker.text.strip(), "it would ask for a vertex buffer of no size"
        assert all(c == "\n" or " " <= c <= "~" for c in marker.text), "a glyph is one byte"
        assert 0 < marker.scale.x <= marker.scale.z, "by default a space is wider than most words"
