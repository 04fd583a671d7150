"""Bridges to other makers' interfaces."""
