"""What the recipes need to rebuild the shipped weights. Importing it imports scikit-learn."""

from categorize.articles.committee import Committee
from categorize.articles.home import HOME_FEATURES, HOME_WEIGHTS, home_features
from categorize.articles.kinds import KindModel
from categorize.articles.labeller import ARTICLE_WEIGHTS, KIND_WEIGHTS, MEANING_WEIGHTS
from categorize.articles.meaning import MeaningModel, with_marks
from categorize.articles.member import TrainingSet
from categorize.articles.model import Model
from categorize.articles.places import (
    GAZETTEER,
    LONGEST_NAME,
    NO_COUNTRY,
    Gazetteer,
    by_country,
    name_words,
    place_evidence,
)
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
    "GAZETTEER",
    "HOME_FEATURES",
    "HOME_WEIGHTS",
    "KIND_WEIGHTS",
    "LONGEST_NAME",
    "MEANING_WEIGHTS",
    "NO_COUNTRY",
    "ONLY_MEASURED",
    "PICTURE_WEIGHTS",
    "Committee",
    "Gazetteer",
    "KindModel",
    "LabelledPicture",
    "Lexicon",
    "MeaningModel",
    "Model",
    "TrainingSet",
    "Views",
    "by_country",
    "committee_figures",
    "fit_kinds",
    "home_features",
    "name_words",
    "place_evidence",
    "train_pictures",
    "untrained_committees",
    "with_marks",
    "words_of",
]
