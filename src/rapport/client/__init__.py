"""The `Robot` facade, for Python scripts."""
