"""What the owner taught: topics of their own and corrections, laid over the shipped labels."""

from categorize.owner.background import BACKGROUND, READ_CHARACTERS, Background, shipped_background
from categorize.owner.learning import learn_corrections, learn_topic
from categorize.owner.lessons import METHOD, Lesson, Lessons

__all__ = [
    "BACKGROUND",
    "METHOD",
    "READ_CHARACTERS",
    "Background",
    "Lesson",
    "Lessons",
    "learn_corrections",
    "learn_topic",
    "shipped_background",
]
