"""`review`: the owner's verdict on each suggestion."""

import textwrap
from pathlib import Path

from pipeline.runtime import counted, printable
from pipeline.storage import Suggestion, open_lessons

ANSWERS = ("accept", "delete", "postpone", "quit")


def review_suggestions(data: Path) -> None:
    with open_lessons(data) as store:
        waiting = store.waiting()
        for place, (number, suggestion) in enumerate(waiting.items(), 1):
            print(f"{place} of {len(waiting)}: {printable(_described(suggestion))}")
            answer = _ask()
            print()
            if answer == "accept":
                store.accept(number)
            elif answer == "delete":
                store.delete(number)
            elif answer == "quit":
                break
        left, accepted = len(store.waiting()), len(store.accepted())
    if waiting:
        print(f"Still to review: {counted(left, 'suggestion')}.")
    else:
        print(f"No suggestion waits in {data}. Make some with: nightdesk serve --suggestions")
    if accepted:
        print(f"To learn from {counted(accepted, 'accepted suggestion')}: nightdesk train")


def _described(suggestion: Suggestion) -> str:
    document, wanted = suggestion.document, suggestion.wanted
    source = (
        f"{suggestion.source}, fiction of the demo" if suggestion.fiction else suggestion.source
    )
    changes = wanted.changes_from(suggestion.shown) or [f"confirmed: {', '.join(wanted.names())}"]
    lines = [
        f"{document.title} ({source})",
        document.url,
        textwrap.shorten(document.text, 240, placeholder=" …"),
        *changes,
    ]
    return "\n  ".join(" ".join(line.split()) for line in lines if line)


def _ask() -> str:
    while True:
        try:
            typed = input("[a]ccept, [d]elete, [p]ostpone or [q]uit? ").strip().lower()
        except EOFError:
            return "quit"
        for answer in ANSWERS:
            if answer.startswith(typed or "postpone"):
                return answer
