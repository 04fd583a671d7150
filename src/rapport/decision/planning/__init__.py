"""From an order to tasks for the body."""
