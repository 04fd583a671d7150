"""Asking a language model, and making speech of what it writes."""
