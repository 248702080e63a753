"""The recipe for a picture's labels."""
