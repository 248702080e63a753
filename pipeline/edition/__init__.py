"""An edition: the plain data of one date, from which its pages are made."""
