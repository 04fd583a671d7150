"""Bags of a robot's run, and what can be made of them."""
