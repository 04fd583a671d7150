"""From goals and orders to tasks for the body."""
