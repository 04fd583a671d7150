"""The robot's memory of things, and clauses matched against it."""
