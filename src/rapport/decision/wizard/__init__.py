"""A hidden operator's control of the mind."""
