"""What one robot gathers of another in the same room."""

from dataclasses import replace

from rapport.core.feelings import Incident
from rapport.core.things import ROBOT


def witnessed(incident: Incident, name: str, witness: str) -> Incident | None:
    """The named robot's incident as `witness` sees it. None for a private one, or one passed on."""
    own_doing = incident.agent == ROBOT
    shows = incident.kind in ("harm", "success") or (incident.kind == "state" and own_doing)
    if not shows or incident.patient not in ("", ROBOT):
        return None
    agent = {ROBOT: name, witness: ROBOT}.get(incident.agent, incident.agent)
    return replace(incident, patient=name, agent=agent, goal="")
