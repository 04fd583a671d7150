"""Words for events that several tools show."""

from rapport.core.events import Event
from rapport.core.statements import Step

EVENTS = ("wizard", "wizard_refused", "withheld", "trial")

_ADDRESSEES = {"robot": "to the robot", "doubtful": "perhaps to the robot"}


def step_words(step: Step, target: str) -> str:
    """`target` is how the step's target is shown."""
    words = ("not" if step.negated else "", step.act, step.state, step.direction, step.object)
    return " ".join(filter(None, (*words, target)))


def addressee_words(event: Event) -> str:
    """As "aside 0.01: face 0.00, listener 0.04", without the cues that say nothing."""
    score = "".join(f" {each.value:.2f}" for each in event.values[:1])
    cues = (f"{c.name} {c.value:.2f}" for c in event.values[1:] if abs(c.value - 0.5) >= 0.05)
    return ": ".join(
        filter(None, (_ADDRESSEES.get(event.kind, event.kind) + score, ", ".join(cues)))
    )


def study_note(event: Event) -> str:
    kind = event.kind.replace("_", " ")
    if event.event == "withheld":
        return f"would have said: {event.text}"
    if event.event == "trial":
        return f"trial {event.name}: {kind}" + (f" ({event.text})" if event.text else "")
    if event.event == "wizard_refused":
        return f"the wizard's {kind} was refused: {event.text}"
    mood = (f"{score.value:+.1f}" for score in event.values)
    gesture = event.name if event.kind == "gesture" else ""
    parts = (kind, gesture, event.act, event.object, event.target, *mood)
    return f"wizard: {' '.join(filter(None, parts))}" + (f' "{event.text}"' if event.text else "")
