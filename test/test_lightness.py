"""Slow and optional libraries stay unloaded. bench/light.py measures what that saves."""

import subprocess
import sys

import pytest

from rapport.core.errors import SetupError
from rapport.expression.gestures import paper

EXTRAS = {"textblob", "faster_whisper", "ctranslate2", "jax"}
UNDERSTAND = """
from rapport.cli.main import app
app(["understand", "take the cup"], standalone_mode=False)
"""
PERCEIVE = """
import rapport.expression.gestures.chooser, rapport.hearing.whisper.engine
from rapport.vision.people.models import load_models
load_models().close()
"""
NODES = """
import importlib
from rapport.language import cues, lexicon
for name in "speech", "decision", "gesture", "objects", "emotion", "grounding":
    importlib.import_module(f"rapport.nodes.{name}")
cues.is_stop("stop", "it"), lexicon.css_colour("teal")
"""


@pytest.mark.parametrize(
    ("script", "slow"),
    [
        (UNDERSTAND, {"scipy", "sklearn", "rclpy", "cv2", "onnxruntime", "huggingface_hub"}),
        (PERCEIVE, {"nltk"}),
        (NODES, {"nltk"}),
    ],
    ids=["understand", "perceive", "nodes"],
)
def test_what_is_not_imported(script, slow):
    command = [sys.executable, "-c", f"{script}\nimport sys\nprint(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "numpy" in loaded
    assert not (EXTRAS | slow | {"matplotlib"}) & set(loaded)


def test_without_its_extra_the_papers_classifier_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "textblob", None)
    with pytest.raises(SetupError, match="pip install textblob"):
        paper.assign([], ["Hello"], paper.ROWS)
