"""`train`: each change to the owner's weights, and an account of what it does to the labels."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from categorize import Document, Labels
from pipeline.analysis import (
    Analyzer,
    Models,
    basis,
    document_of,
    document_vectors,
    fit_corrections,
    fit_topic,
    taught_labels,
    trainings_in_force,
    weights_in_force,
)
from pipeline.runtime import Config, Stages, UsageError, Workers, counted, locked
from pipeline.site import is_built_in
from pipeline.storage import (
    ARCHIVE_FILE,
    DEMO_FOLDER,
    Archive,
    Example,
    LabelChoice,
    open_archive,
    open_lessons,
    temporary_cache,
)

LONGEST_NAME = 40
# Enough to show what a training does, and few enough to label within seconds.
SAMPLE = 1000
TITLES_SHOWN = 3

News = Sequence[Document]  # Articles of the newest edition.
Change = Callable[[Analyzer, News], str]


def topic_named(typed: str, taught: Collection[str] = ()) -> str:
    """With its capitals, which the site shows. Labels have it in lower case."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > LONGEST_NAME or not re.fullmatch(r"[^\W_][\w &'’.+-]*", name):
        raise UsageError(
            f"--topic {typed[:60]!r}: a name has up to {LONGEST_NAME} letters, digits, spaces "
            "and hyphens, and begins with a letter or digit."
        )
    if is_built_in(name) and name.lower() not in taught:
        raise UsageError(
            f'"{name}" is a built-in topic, label or section. Choose another name, or correct it '
            "through `nightdesk serve --suggestions`."
        )
    return name


def run_training(config: Config, data: Path, change: Change) -> Iterator[str]:
    """Make the change, and say what it does to the newest edition's articles."""
    with locked(data, "training"), _analyzer(config, data) as (analyzer, documents):
        for training in trainings_in_force(analyzer, documents):
            with open_lessons(data) as store:
                store.renew(training)
        vectors = document_vectors(analyzer, documents)
        before = taught_labels(analyzer, documents, vectors)
        yield change(analyzer, documents)
        if documents:
            yield from _account(documents, before, taught_labels(analyzer, documents, vectors))
    yield "The next run labels with these weights."


def fold_in_accepted(analyzer: Analyzer, news: News) -> str:
    with open_lessons(analyzer.data) as store:
        fresh, earlier, topics = store.accepted(), store.trained(), store.topics()
    suggestions = [suggestion for _, suggestion in sorted((earlier | fresh).items())]
    topic_weights = weights_in_force(analyzer, news)[: len(topics)]
    lessons = fit_corrections(analyzer, topic_weights, suggestions, news)
    with open_lessons(analyzer.data) as store:
        store.add_training(None, basis(analyzer), lessons.to_bytes(), suggestions=list(fresh))
    confirmed = sum(suggestion.wanted == suggestion.shown for suggestion in fresh.values())
    return (
        f"Learned from {counted(len(fresh) - confirmed, 'correction')} and "
        f"{counted(confirmed, 'confirmation')}. To take it back: nightdesk train --undo"
    )


def add_topic(spelled: str, examples: Sequence[Example], analyzer: Analyzer, news: News) -> str:
    name = spelled.lower()
    lessons, recognised = fit_topic(analyzer, name, examples, news)
    with open_lessons(analyzer.data, create=True) as store:
        again = " anew" if name in store.topics() else ""
        store.add_training(spelled, basis(analyzer), lessons.to_bytes(), examples=examples)
    count = sum(example.belongs for example in examples)
    against = f" and {len(examples) - count:,} against it" if count < len(examples) else ""
    words = ", ".join(list(lessons.kinds[0][0].words)[:8]) or "none"
    advice = " They have little in common: add more." if recognised < count / 2 else ""
    return (
        f'Learned the topic "{name}"{again} from {counted(count, "example")}{against}. '
        "To take it back: nightdesk train --undo\n"
        f"Its most telling words: {words}.\n"
        f"Left out in turn, {recognised:,} of the examples are recognised.{advice}"
    )


def remove_topic(name: str, analyzer: Analyzer, _: News) -> str:
    with open_lessons(analyzer.data) as store:
        if name not in (topics := store.topics()):
            raise UsageError(f'"{name}" is not one of your topics: {", ".join(topics) or "none"}.')
        store.add_training(name, basis(analyzer), None)
    return f'Removed the topic "{name}". To bring it back: nightdesk train --undo'


def undo_training(analyzer: Analyzer, _: News) -> str:
    with open_lessons(analyzer.data) as store:
        undone = store.undo()
    if not undone:
        raise UsageError(f"{analyzer.data} holds no training to undo.")
    if undone.topic:
        return f'Undid the {"training" if undone.weights else "removal"} of "{undone.topic}".'
    return "Undid the last training on corrections. They wait in `nightdesk review` again."


@contextmanager
def _analyzer(config: Config, data: Path) -> Iterator[tuple[Analyzer, list[Document]]]:
    """With the archive's cache and its newest articles, if there is an archive."""
    folders = [folder for folder in (data, data / DEMO_FOLDER) if (folder / ARCHIVE_FILE).exists()]
    with ExitStack() as stack:
        if folders:
            archive = stack.enter_context(open_archive(folders[0]))
            cache, documents = archive.cache, _newest_articles(archive)
        else:
            cache, documents = stack.enter_context(temporary_cache()), []
        models = Models(config.models, config.languages)
        yield Analyzer(models, cache, Workers(), Stages(quiet=True), data, config.home), documents


def _newest_articles(archive: Archive) -> list[Document]:
    days = archive.editions.digests()
    listings = archive.editions.of(max(days)).listings() if days else []
    sample = sorted(listings, key=lambda listing: listing.id)[:SAMPLE]
    articles = (archive.articles.with_id(listing.id) for listing in sample)
    return [document_of(article) for article in articles if article]


def _account(
    documents: Sequence[Document], before: Sequence[Labels], after: Sequence[Labels]
) -> Iterator[str]:
    titles, changed = defaultdict(list), 0
    for document, old, new in zip(documents, before, after, strict=True):
        topics = sorted({*old.topics, *new.topics})
        differences = LabelChoice.of(new, topics).changes_from(LabelChoice.of(old, topics))
        changed += bool(differences)
        for difference in differences:
            titles[difference].append(document.title[:90])
    yield f"Of {counted(len(documents), 'article')} in the newest edition, {changed:,} changed."
    for difference, some in sorted(titles.items(), key=lambda pair: -len(pair[1])):
        yield f"  {difference}: {len(some):,}"
        yield from (f"      {title}" for title in some[:TITLES_SHOWN])
