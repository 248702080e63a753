"""From articles to stories: clusters, copies, headlines, groups, ranks and ids."""

from pipeline.stories.accounts import Account
from pipeline.stories.clustering import MULTILINGUAL_WEIGHTS, WEIGHTS, cluster
from pipeline.stories.coverage import Coverage, gather
from pipeline.stories.groups import RELATED, group_shape, keywords, related_stories, story_shape
from pipeline.stories.importance import importance_features, importances
from pipeline.stories.linear import CHOICE_WEIGHTS, Features, Weights, score, shipped_weights
from pipeline.stories.outlets import outlet_keys, publisher_key
from pipeline.stories.predecessors import predecessors_of
from pipeline.stories.ranking import front_page, select
from pipeline.stories.titles import display_title
from pipeline.stories.tracking import Lineage, moves, trace
from pipeline.stories.twins import twin_features
from pipeline.stories.voices import absent_from, tellers_of

__all__ = [
    "CHOICE_WEIGHTS",
    "MULTILINGUAL_WEIGHTS",
    "RELATED",
    "WEIGHTS",
    "Account",
    "Coverage",
    "Features",
    "Lineage",
    "Weights",
    "absent_from",
    "cluster",
    "display_title",
    "front_page",
    "gather",
    "group_shape",
    "importance_features",
    "importances",
    "keywords",
    "moves",
    "outlet_keys",
    "predecessors_of",
    "publisher_key",
    "related_stories",
    "score",
    "select",
    "shipped_weights",
    "story_shape",
    "tellers_of",
    "trace",
    "twin_features",
]
