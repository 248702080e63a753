"""`roles`."""

from crawler.extraction import language_of
from pipeline.commands.filters.streams import Files, emit, records
from pipeline.intake import SentencesRecord
from summarize.roles import role_model


def find_roles(files: Files) -> None:
    model = role_model()
    for record in records(files, SentencesRecord):
        found = [("none", False)] * len(record.sentences)
        if language_of(" ".join([record.title, *record.sentences])) in ("en", None):
            found = model.decide(model.chances(record.title, record.sentences))
        emit(id=record.id, roles=[role for role, _ in found], shown=[sure for _, sure in found])
