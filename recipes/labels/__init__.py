"""The recipe for an article's section, topics and event."""
