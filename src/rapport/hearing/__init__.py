"""Audio to timed words."""
