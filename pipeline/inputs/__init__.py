"""Reads the files that people hand to nightdesk."""
