"""Rebuild the gazetteer and the weights that tell home news from world news."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from categorize import Document
from categorize.articles.home import HOME_FEATURES, HOME_WEIGHTS, home_features
from categorize.articles.places import GAZETTEER
from crawler.addresses import publisher_of
from recipes.home.gazetteer import NewsText, build_gazetteer
from recipes.inputs import Record, arguments, read_records
from recipes.labels.sets import HELD_OUT, STREAM, stream_articles, text_of

# The last day of each set that may be learned from, and whether it is in English.
DAYS = {
    "days/week.jsonl.gz": ("2025-11-03", True),
    "days/mixed.jsonl.gz": ("2026-01-06", True),
    "days/german.jsonl.gz": ("2026-01-02", False),
    "days/spanish.jsonl.gz": ("2025-12-18", False),
}
FILED = ["topics/train/portal.jsonl.gz", "topics/train/wikinews.jsonl.gz"]
MEASURED = [
    *(f"home/topics/test/{name}.jsonl.gz" for name in ("au", "gb")),
    *(f"topics/test/{name}.jsonl.gz" for name in ("guardian", "guardian-tags")),
]
# A country's publishers, and the folders of their home desks.
HOME_DESKS = {
    "GB": ("theguardian.com", "uk-news politics"),
    "AU": ("theguardian.com", "australia-news"),
    "US": ("cnn.com foxnews.com nytimes.com", "us politics nyregion"),
    "CA": ("cbc.ca", "canada politics"),
    "IN": ("indiatimes.com", "india city"),
    "DE": ("bild.de faz.net spiegel.de welt.de zeit.de", "inland deutschland regional rhein-main"),
    "AR": ("ambito.com clarin.com lanacion.com.ar", "politica seguridad"),
}
# These are about one country, whoever publishes them.
COUNTRY_DESKS = {"us": "US", "us-news": "US", "uk": "GB", "espana": "ES"}
WORLD_DESKS = {"world", "ausland", "mundo", "el-mundo"}


def day_records(data: Path) -> Iterator[Record]:
    measured = {record["title"] for name in MEASURED for record in read_records(data / name)}
    for name, (last, is_english) in DAYS.items():
        for record in read_records(data / name):
            if record["published"][:10] <= last and record["title"] not in measured:
                yield record | {"corpus": name, "is_english": is_english}


def desks(record: Record) -> dict[str, bool]:
    """Whether its publisher filed it as home news, for each country that the publisher serves."""
    folders, publisher = set(record["url"].split("/")[3:-1]), publisher_of(record["url"])
    served = {
        code: home_desks.split()
        for code, (hosts, home_desks) in HOME_DESKS.items()
        if publisher in hosts.split()
    }
    named = {code: True for folder, code in COUNTRY_DESKS.items() if folder in folders}
    if folders & WORLD_DESKS:
        return dict.fromkeys(served, False) | named
    return named or {
        code: True for code, home_desks in served.items() if folders.intersection(home_desks)
    }


def news_texts(data: Path, days: Sequence[Record]) -> Iterator[NewsText]:
    for name in FILED:
        for record in read_records(data / name):
            yield NewsText(f"\n{record['text']}", name, is_english=True)
    for record in stream_articles(data):
        yield NewsText(text_of(record), "stream", True, publisher_of(record["url"]))
    for record in days:
        filed = next((code for code, is_home in desks(record).items() if is_home), None)
        text, domain = text_of(record), publisher_of(record["url"])
        yield NewsText(text, record["corpus"], record["is_english"], domain, filed)


def examples(days: Sequence[Record]) -> Iterator[tuple[Document, str, bool]]:
    """An article, a home, and whether it is home news there. Its outlet may be unknown."""
    countries = list(HOME_DESKS)
    for row, record in enumerate(days):
        document = Document(record["title"], record["text"], record["url"])
        for home, is_home in desks(record).items():
            others = [code for code in countries if code != home]
            for seen in (document, replace(document, url="")):
                yield seen, home, is_home
                if is_home:
                    yield seen, others[row % len(others)], False


def fit(days: Sequence[Record]) -> dict[str, float]:
    """Home and world news weigh the same in each country. Each is scored while it is left out."""
    documents, homes, wanted = zip(*examples(days), strict=True)
    features = np.array(list(map(home_features, documents, homes)))
    sizes = Counter(zip(homes, wanted, strict=True))
    weights = np.array([100 / sizes[kind] for kind in zip(homes, wanted, strict=True)])
    model = LogisticRegression(fit_intercept=False)
    held_out = cross_val_predict(
        model,
        features,
        wanted,
        groups=homes,
        cv=LeaveOneGroupOut(),
        params={"sample_weight": weights},
    )
    for home in sorted(set(homes)):
        rows = np.array(homes) == home
        right = np.average((held_out == wanted)[rows], weights=weights[rows])
        print(f"{home}: {right:.3f} of {rows.sum()} examples")
    model.fit(features, wanted, sample_weight=weights)
    return dict(zip(HOME_FEATURES, model.coef_[0].round(3).tolist(), strict=True))


def main() -> None:
    needs = [*DAYS, *FILED, *MEASURED, STREAM, *HELD_OUT]
    options = arguments(__doc__, needs, HOME_WEIGHTS)
    days = list(day_records(options.data))
    build_gazetteer(list(news_texts(options.data, days))).write(GAZETTEER)
    options.output.write_text(json.dumps(fit(days), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
