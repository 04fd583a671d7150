"""Sound devices and files, echo cancellation and direction."""
