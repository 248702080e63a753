"""Rebuild the list of English words that a followed name may be mistaken for."""

import gzip
import re
from collections import Counter

from pipeline.edition import COMMON_WORDS
from recipes.inputs import arguments, read_records
from recipes.labels.sets import FILED_SETS, STREAM

SETS = [STREAM, *FILED_SETS[:1], *FILED_SETS[2:]]
FEWEST_USES = 3
# Of its uses, so that Trump and Google are names, though "trump" and "google" are verbs.
LEAST_IN_LOWER_CASE = 0.03


def main() -> None:
    options = arguments(__doc__, SETS, COMMON_WORDS)
    uses: Counter[str] = Counter()
    for name in SETS:
        for record in read_records(options.data / name):
            # Between spaces, which leaves out addresses and handles.
            uses.update(re.findall(r"(?<= )[A-Za-z][a-z]+(?=[,.]? )", record["text"]))
    words = (
        word
        for word in sorted(filter(str.islower, uses))
        if uses[word] >= max(FEWEST_USES, LEAST_IN_LOWER_CASE * uses[word.title()])
    )
    options.output.write_bytes(gzip.compress("\n".join(["a", *words]).encode(), mtime=0))


if __name__ == "__main__":
    main()
