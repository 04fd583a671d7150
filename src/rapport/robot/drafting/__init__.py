"""Drafts a robot's profile from its URDF: by where the joints lie, with names only as hints."""
