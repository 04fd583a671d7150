"""A user's configuration file adds to the presets and the emotions, in a process of its own."""

import subprocess
import sys

from rapport.core.config import CONFIG_VARIABLE

READ = """
from rapport.affect.personality import personality_from, presets
from rapport.affect.rules import load_dynamics
emotions = load_dynamics().emotions
print(personality_from("sleepy").laziness, "shy" in presets())
print(emotions["joy"].half_life, len(emotions))
"""


def test_a_preset_is_added_and_one_emotion_changed(tmp_path, monkeypatch):
    (path := tmp_path / "lab.yaml").write_text(
        "personalities: {presets: {sleepy: {laziness: 0.95}}}\n"
        "emotions: {emotions: {joy: {half_life: 77}}}\n"
    )
    monkeypatch.setenv(CONFIG_VARIABLE, str(path))
    printed = subprocess.check_output([sys.executable, "-c", READ], text=True)
    assert printed.split() == ["0.95", "True", "77.0", "22"]
