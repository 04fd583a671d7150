"""The state that several parts of the mind read. Each class alone changes its own."""
