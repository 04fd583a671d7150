"""Orders and reminders that wait for a time or a condition."""
