"""The owner's loop: suggest labels on the served site, review them, train, and undo."""
