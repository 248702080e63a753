"""The recipe for the judge of which articles tell one story."""
