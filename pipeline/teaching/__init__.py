"""The owner's loop: suggest labels on the served site, review them, train, and undo."""

from pipeline.teaching.examples import read_examples
from pipeline.teaching.review import review_suggestions
from pipeline.teaching.server import addresses_of, open_server
from pipeline.teaching.training import (
    Change,
    add_topic,
    fold_in_accepted,
    remove_topic,
    run_training,
    topic_named,
    undo_training,
)

__all__ = [
    "Change",
    "add_topic",
    "addresses_of",
    "fold_in_accepted",
    "open_server",
    "read_examples",
    "remove_topic",
    "review_suggestions",
    "run_training",
    "topic_named",
    "undo_training",
]
