"""Another package's recognisers, sound and broken, installed as pip would leave them."""

MODULE = """
from rapport.core.speech import Transcript
from rapport.hearing.engines import open_engine

class Shouting:
    def __init__(self, model, threads, language, warn):
        self.engine = open_engine("whisper", model or "openai/whisper-tiny", threads)

    def begin(self, language, vocabulary):
        self.utterance = self.engine.begin(language, vocabulary)
        return self

    def add(self, samples):
        return self.utterance.add(samples).upper()

    def result(self):
        return [Transcript(t.text.upper(), t.confidence) for t in self.utterance.result()]

class Careless(Shouting):
    def result(self):
        return [t.text for t in self.utterance.result()]

def unlicensed(**settings):
    raise OSError("no licence file")
"""
ENTRY_POINTS = """
[rapport.recognisers]
Shouting = lab_ears:Shouting
careless = lab_ears:Careless
unlicensed = lab_ears:unlicensed
shapeless = builtins:dict
uninstalled = lab_ears_library:Engine
whisper = lab_ears:unlicensed
"""


def install(tmp_path, monkeypatch):
    info = tmp_path / "site" / "lab_ears-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: lab-ears\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    (info.parent / "lab_ears.py").write_text(MODULE)
    monkeypatch.syspath_prepend(info.parent)
