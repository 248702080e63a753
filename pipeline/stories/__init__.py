"""From articles to stories: clusters, wire copies, headlines, groups, ranks and ids."""
