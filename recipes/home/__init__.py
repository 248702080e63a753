"""The recipe for home news and the gazetteer."""
