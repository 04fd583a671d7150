"""Pepper and NAO, through naoqi_driver2."""
