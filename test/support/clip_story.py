"""The messages of a robot that chooses a clip, is hurt by it, and then refuses it."""

from rapport.core.events import Event
from rapport.core.feelings import AffectState, Attitude, Emotion, Incident, Mood, Relationship
from rapport.core.speech import Utterance
from rapport.core.statements import Candidate, Clause, Meaning, Reference, Score, Statement
from rapport.core.things import Knowledge, Person, Referent, Thing

REFUSAL = "I won't. It is electrified."


def knowledge(stamp, states=(), clip="orange_clip"):
    things = (
        Thing(clip, "clip", (0.0, 1.0, 0.8), colour="orange", states=states),
        Thing("purple_clip", "clip", (1.0, 2.0, 0.8), colour="purple"),
    )
    return Knowledge(stamp, things, (Person("person", (2.2, 0.0, 1.6), body_id="body_1"),))


def order(stamp, id, text, reply, kind, clip="orange_clip"):
    def candidate(name, pointing):
        axes = Score("type", 1.0, 1.5), Score("size", 1.0, 0.0), Score("pointing", pointing)
        return Candidate(Referent("object", name, label=name), pointing, axes)

    candidates = candidate(clip, 0.9), candidate("purple_clip", 0.02)
    noun = Meaning("clip", ("clip.n.03",))
    phrase = Reference(
        text, noun, fit="sure", chosen=(candidates[0].referent,), candidates=candidates
    )
    clause = Clause("order", text, "take", verb=Meaning("take", ("take.v.04",)), object=phrase)
    return [
        ("events", Event("heard", stamp, text=text, utterance_id=id)),
        ("statement", Statement(Utterance(text, id), (clause,), stamp)),
        ("events", Event("said", stamp, text=reply, kind=kind, utterance_id=id)),
    ]


def hurt(stamp, hurt_at, hating=False, clip="orange_clip"):
    harm = Incident("harm", "person", object=clip, states=("electrified",), stamp=hurt_at)
    sight = Incident("sight", object=clip, states=("electrified",), stamp=stamp)
    emotions = (Emotion("hate", 0.9, 5.0, clip, sight),) * hating
    emotions += (Emotion("anger", 0.6, 8.0, "person", harm),)
    attitudes = Attitude("state", "electrified", -0.8, "harm"), Attitude("object", clip, -0.2)
    mood, standing = Mood(-0.4, 0.3, 0.2, "hostile"), (Relationship("person", -0.3),)
    return AffectState(stamp, True, mood, emotions, attitudes, standing)


def choosing(start=0.0):
    return [
        ("affect", AffectState(start + 1, True)),
        ("knowledge", knowledge(start + 1)),
        *order(start + 2, f"first-{start}", "Take this clip.", "All right.", "accept"),
        ("affect", hurt(start + 10, start + 10)),
    ]


def refusing(start=0.0):
    return [
        ("knowledge", knowledge(start + 19, ("electrified",))),
        *order(start + 20, f"second-{start}", "Take it again.", REFUSAL, "refusal"),
        ("affect", hurt(start + 20, start + 10, hating=True)),
    ]
