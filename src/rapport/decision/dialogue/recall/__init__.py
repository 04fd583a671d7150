"""Words the answers to questions about the room, its people and the past."""
