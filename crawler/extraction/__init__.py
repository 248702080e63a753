"""From fetched or saved bytes to articles and thumbnails. Nothing here fetches."""

from crawler.extraction import verdict
from crawler.extraction.boilerplate import is_boilerplate
from crawler.extraction.features import FEATURES
from crawler.extraction.images import photo_key
from crawler.extraction.language import language_code, language_of, likeliest_language
from crawler.extraction.markup import MAX_PAGE_BYTES, base_of, parse_html, text_of
from crawler.extraction.page import extract
from crawler.extraction.thumbnails import MAX_PICTURE_BYTES, PictureError, copy_picture
from crawler.extraction.training import PageExample, page_example
from crawler.extraction.typography import plain_text
from crawler.extraction.verdict import INDEX_SIGNS
from crawler.extraction.warc import read_warc
from crawler.extraction.weights import WEIGHTS, line_odds

__all__ = [
    "FEATURES",
    "INDEX_SIGNS",
    "MAX_PAGE_BYTES",
    "MAX_PICTURE_BYTES",
    "WEIGHTS",
    "PageExample",
    "PictureError",
    "base_of",
    "copy_picture",
    "extract",
    "is_boilerplate",
    "language_code",
    "language_of",
    "likeliest_language",
    "line_odds",
    "page_example",
    "parse_html",
    "photo_key",
    "plain_text",
    "read_warc",
    "text_of",
    "verdict",
]
