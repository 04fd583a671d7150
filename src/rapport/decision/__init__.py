"""Goals, plans and dialogue."""
