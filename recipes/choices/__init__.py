"""The recipe for a story's state and rank."""
