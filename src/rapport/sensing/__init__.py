"""Raw readings of a real robot, made fit for the mind: on one clock, and in one frame."""
