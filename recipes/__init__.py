"""Commands that rebuild the shipped weights."""
