"""From articles to stories: clusters, wire copies, headlines, groups, ranks and ids."""

from pipeline.stories.clustering import WEIGHTS, cluster
from pipeline.stories.coverage import Coverage, gather, publisher_key
from pipeline.stories.groups import group_shape, keywords, related_stories, story_shape
from pipeline.stories.headlines import headline, headline_of
from pipeline.stories.predecessors import predecessors_of
from pipeline.stories.ranking import front_page, select
from pipeline.stories.titles import display_title, is_live, is_omnibus, is_opinion
from pipeline.stories.tracking import Lineage, moves, trace

__all__ = [
    "WEIGHTS",
    "Coverage",
    "Lineage",
    "cluster",
    "display_title",
    "front_page",
    "gather",
    "group_shape",
    "headline",
    "headline_of",
    "is_live",
    "is_omnibus",
    "is_opinion",
    "keywords",
    "moves",
    "predecessors_of",
    "publisher_key",
    "related_stories",
    "select",
    "story_shape",
    "trace",
]
