"""Speech synthesis and sound output."""
