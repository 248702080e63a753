"""The archive and the owner's lessons. All SQL is here."""

from pipeline.storage.archive import ARCHIVE_FILE, DEMO_FOLDER, Archive, open_archive
from pipeline.storage.cache import Cache, temporary_cache
from pipeline.storage.editions import Editions
from pipeline.storage.lessons import Example, LabelChoice, Suggestion, Training, open_lessons
from pipeline.storage.mailings import Mailing
from pipeline.storage.memory import ArchiveMemory
from pipeline.storage.pictures import Pictures, StoredPicture

__all__ = [
    "ARCHIVE_FILE",
    "DEMO_FOLDER",
    "Archive",
    "ArchiveMemory",
    "Cache",
    "Editions",
    "Example",
    "LabelChoice",
    "Mailing",
    "Pictures",
    "StoredPicture",
    "Suggestion",
    "Training",
    "open_archive",
    "open_lessons",
    "temporary_cache",
]
