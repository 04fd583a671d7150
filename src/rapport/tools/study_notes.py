"""The events of a wizard and of a study, in words."""

from rapport.core.events import Event

EVENTS = ("wizard", "wizard_refused", "withheld", "trial")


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
