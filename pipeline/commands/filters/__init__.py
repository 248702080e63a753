"""The work behind the stage commands: records in, through the code of the night, lines out."""
