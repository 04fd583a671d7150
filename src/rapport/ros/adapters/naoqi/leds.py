"""The bridge's part that shows the mood as a colour. naoqi_driver2 has no way to its LEDs."""

import math
import re
from typing import Any

from std_msgs.msg import ColorRGBA

from rapport.core.errors import InputError, SetupError
from rapport.core.feelings import AffectState, Mood
from rapport.core.geometry import Vec3, vec3
from rapport.ros.runtime.node import LATCHED, RapportNode

WHITE: Vec3 = (1.0, 1.0, 1.0)

_COLOURS: dict[str, Vec3] = {
    "exuberant": (1.0, 0.8, 0.0),
    "dependent": (1.0, 0.4, 0.6),
    "relaxed": (0.0, 1.0, 0.2),
    "docile": (0.0, 0.9, 0.8),
    "hostile": (1.0, 0.0, 0.0),
    "anxious": (0.6, 0.0, 1.0),
    "disdainful": (1.0, 0.3, 0.0),
    "bored": (0.0, 0.1, 0.7),
}
_FULL = 0.7  # the mood's distance from neutral at which no white is left
_SHADES = 10
_GROUP = "FaceLeds"
_FADE = 0.8  # s
_POLL, _RETRY = 0.1, 10.0  # s
_PARTING = 1500  # ms


def colour_of(mood: Mood) -> Vec3:
    strength = min(math.hypot(mood.pleasure, mood.arousal, mood.dominance) / _FULL, 1.0)
    share = round(strength * _SHADES) / _SHADES
    return vec3(1 + share * (part - 1) for part in _COLOURS.get(mood.octant, WHITE))


class NaoqiLeds:
    """Publishes the colour. With `naoqi_url`, it also sets the eyes through NAOqi itself."""

    def __init__(self, node: RapportNode) -> None:
        url = node.parameter("naoqi_url", "", "The robot, for its LEDs: tcp://pepper.local:9559.")
        self._eyes = _Eyes(node, url.strip()) if url.strip() else None
        self._colour: Vec3 | None = None
        self._publish = node.output("leds", ColorRGBA, LATCHED)
        node.listen("affect", AffectState, self._on_affect, LATCHED)

    def tick(self, now: float) -> float | None:
        return self._eyes.show(self._colour, now) if self._eyes and self._colour else None

    def close(self) -> None:
        if self._eyes:
            self._eyes.close()

    def _on_affect(self, state: AffectState) -> None:
        colour = colour_of(state.mood) if state.enabled else WHITE
        if colour != self._colour:
            self._colour = red, green, blue = colour
            self._publish(ColorRGBA(r=red, g=green, b=blue, a=1.0))


class _Eyes:
    """Connects, finds ALLeds and fades, one call at a time. Only `close` ever waits."""

    def __init__(self, node: RapportNode, url: str) -> None:
        if not (parts := re.fullmatch(r"(tcp://)?([\w.-]+)(:\d{1,5})?", url)):
            raise InputError(f"naoqi_url is {url[:60]!r}; give tcp://HOST:9559, or just the host")
        try:
            import qi
        except ImportError:
            raise SetupError("naoqi_url needs NAOqi's own library: pip install qi") from None
        qi.logging.setLevel(qi.logging.SILENT)
        self._node, self._url = node, f"tcp://{parts[2]}{parts[3] or ':9559'}"
        self._session = qi.Session()
        self._leds: Any = None
        self._call: Any = None
        self._shown: Vec3 | None = None
        self._retry_at = -math.inf

    def show(self, colour: Vec3, now: float) -> float | None:
        if self._call is not None and not self._call.isFinished():
            return now + _POLL
        self._take_result(now)
        if colour == self._shown:
            return None
        if now < self._retry_at:
            return self._retry_at
        if not self._session.isConnected():
            self._leds, self._call = None, self._session.connect(self._url, _async=True)
        elif self._leds is None:
            self._call = self._session.service("ALLeds", _async=True)
        else:
            self._shown = colour
            self._call = self._leds.fadeRGB(_GROUP, *colour, _FADE, _async=True)
        return now + _POLL

    def close(self) -> None:
        if self._leds is not None and self._session.isConnected():
            self._leds.fadeRGB(_GROUP, *WHITE, 0.1, _async=True).wait(_PARTING)
        self._session.close()

    def _take_result(self, now: float) -> None:
        call, self._call = self._call, None
        if call is not None and call.hasError():
            self._leds, self._shown, self._retry_at = None, None, now + _RETRY
            problem = f"cannot light the eyes at {self._url} ({call.error()[:100]})"
            self._node.complain("naoqi_url", f"{problem}; check the address, or leave it out")
        elif call is not None and self._leds is None:
            self._leds = call.value()  # None from the connecting, and then the service
