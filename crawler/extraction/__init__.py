"""From one HTML page to its article. Nothing here fetches."""
