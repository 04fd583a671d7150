"""The topics of questions about the room and the past."""

from typing import Literal, get_args

# About a thing or a place. Without one that the robot knows, it has no answer.
ThingTopic = Literal["room", "way", "colour", "biggest", "smallest", "tallest", "weight"]
# A `whereabouts` asks where someone is whom it knows by name, and who is not here.
PeopleTopic = Literal["who", "everyone", "met", "whereabouts"]
PastTopic = Literal[
    "last_deed", "deeds", "stop_reason", "trouble",
    "mover", "former_place", "put_place", "last_seen",
]  # fmt: skip

THING_TOPICS: tuple[str, ...] = get_args(ThingTopic)
PEOPLE_TOPICS: tuple[str, ...] = get_args(PeopleTopic)
PAST_TOPICS: tuple[str, ...] = get_args(PastTopic)
ROOM_TOPICS = (*THING_TOPICS, *PEOPLE_TOPICS, *PAST_TOPICS)
# "What happened to the dinosaurs?" is a question for someone else.
NEEDING_A_THING = (*THING_TOPICS, "mover", "former_place")
COMPARISONS = ("biggest", "smallest", "tallest", "weight")

# The relation of a location that a question's target carries, and that nobody has said. Its
# landmarks are what the answer may have to name, since only `grounding` can translate their types.
GAZETTEER = "gazetteer"
