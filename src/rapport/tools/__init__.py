"""Programs that join a running robot's graph."""
