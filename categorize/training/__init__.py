"""What the recipes need to rebuild the shipped weights. Importing it imports scikit-learn."""

from categorize.articles.committee import Committee
from categorize.articles.kinds import KindModel
from categorize.articles.labeller import ARTICLE_WEIGHTS, KIND_WEIGHTS
from categorize.articles.member import TrainingSet
from categorize.articles.model import Model
from categorize.articles.places import place_evidence
from categorize.articles.views import Lexicon, Views, words_of
from categorize.pictures.records import PICTURE_WEIGHTS
from categorize.training.committees import untrained_committees
from categorize.training.figures import committee_figures
from categorize.training.kinds import fit_kinds
from categorize.training.pictures import (
    CROSS_VALIDATED,
    FICTION,
    ONLY_MEASURED,
    LabelledPicture,
    train_pictures,
)

__all__ = [
    "ARTICLE_WEIGHTS",
    "CROSS_VALIDATED",
    "FICTION",
    "KIND_WEIGHTS",
    "ONLY_MEASURED",
    "PICTURE_WEIGHTS",
    "Committee",
    "KindModel",
    "LabelledPicture",
    "Lexicon",
    "Model",
    "TrainingSet",
    "Views",
    "committee_figures",
    "fit_kinds",
    "place_evidence",
    "train_pictures",
    "untrained_committees",
    "words_of",
]
