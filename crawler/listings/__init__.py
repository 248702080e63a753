"""From feeds, sitemaps and index pages to the addresses of articles. Nothing here fetches."""
