"""Emotions, mood, personality, attitudes and relationships. `engine.Affect` joins them."""
