"""Coordinate frames and clocks."""
