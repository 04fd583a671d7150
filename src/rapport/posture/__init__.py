"""How a body seems to feel, from how it stands and moves."""
