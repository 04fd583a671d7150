"""`rapport setup`: gets the default models, after which nothing needs the network."""

from rapport.core.paths import cache_dir


def setup() -> None:
    """Download and convert the default models, once."""
    from rapport.vision.people.task_bundles import fetch_bundles

    fetch_models()
    fetch_bundles()
    print(f"The models are ready. Converted ones are in {cache_dir()}")


def fetch_models() -> None:
    """Quick when they are there. Nodes would fetch them too, but with no terminal for progress."""
    from rapport.core.character import Character
    from rapport.core.config import config_names
    from rapport.expression.gestures.storage import shipped
    from rapport.expression.voice import DEFAULT_VOICE, voice_files
    from rapport.grounding.topics import TopicReader
    from rapport.hearing.whisper.engine import DEFAULT_MODEL
    from rapport.hearing.whisper.files import model_folder
    from rapport.language import wordnet
    from rapport.language.speech_acts import SpeechActClassifier
    from rapport.sim.scenario import PERSON_VOICE

    model_folder(DEFAULT_MODEL)
    voice_files(DEFAULT_VOICE)
    voice_files(PERSON_VOICE)
    shipped()
    wordnet.prepare()
    SpeechActClassifier("en").prepare()
    for language in config_names("small_talk"):
        TopicReader(Character()).prepare(language)
