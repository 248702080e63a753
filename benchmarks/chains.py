"""Chain statistics by topic (Khalifé 2004, chapter 4): `python -m benchmarks.chains DATA`."""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from pipeline.analysis.models import Models
from recipes.inputs import read_records
from summarize.coreference import GAMMA, chains_of
from summarize.names import mentions_of

SETS = ("guardian-tags", "guardian", "bbc-2022")
# Her Table 4.8: the mean share of a document's chains that are singletons.
THESIS = {
    "business": 0.74,
    "disasters": 0.75,
    "health": 0.74,
    "people": 0.76,
    "politics": 0.77,
    "scitech": 0.76,
    "sports": 0.76,
}


def texts_by_topic(data: Path, most: int) -> dict[str, list[str]]:
    texts: defaultdict[str, list[str]] = defaultdict(list)
    for name in SETS:
        for record in read_records(data / "topics" / "test" / f"{name}.jsonl.gz"):
            for topic, holds in record.get("topics", {}).items():
                if holds:
                    texts[topic].append(record["text"])
    return {topic: texts[topic][:most] for topic in THESIS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--articles", type=int, default=25, help="of sizes topic (default: 25)")
    parser.add_argument("--gamma", type=float, default=GAMMA)
    options = parser.parse_args()
    models = Models()
    print("topic      articles  words  chains  longest  singletons  thesis")
    for topic, texts in texts_by_topic(options.data, options.articles).items():
        lengths = [
            [len(chain) for chain in chains_of(mentions_of(doc), models.embed, options.gamma)]
            for doc in models.parse(texts)
        ]
        print(
            f"{topic:10} {len(texts):8} {fmean(len(text.split()) for text in texts):6.0f} "
            f"{fmean(map(len, lengths)):7.1f} {fmean(map(max, lengths)):8.1f} "
            f"{fmean(sizes.count(1) / len(sizes) for sizes in lengths):11.0%} {THESIS[topic]:7.0%}"
        )


if __name__ == "__main__":
    main()
