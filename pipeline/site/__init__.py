"""From editions to the files of the site, and from there into place."""
