#!/usr/bin/env python3
"""Measure how much the first 100 pages of each queue order teach the suggester.

All pages of a corpus lose their tags. The first 100 of the queue get them back, and the five best
suggestions are scored (F1) on a scattered fifth of the pages that no order put first.
"""

import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

from harness import Library, Page, arguments, draw, in_backlog, key, name_of, read

REVIEWED = 100


def f1(page: Page, suggestions: list[Any]) -> float:
    wanted = set(map(key, page["tags"]))
    return 2 * len(wanted & {key(it["tag"]) for it in suggestions}) / (5 + len(wanted))


def measure(corpus: Path, options: Any) -> dict[str, float]:
    pages = read(corpus)

    def ask(tagged: set[str], *command: str) -> list[Any]:
        with tempfile.TemporaryDirectory() as folder:
            library = Library(Path(folder), options, corpus)
            library.load([page if page["url"] in tagged else page | {"tags": []} for page in pages])
            return library.run(*command, *library.engine)

    firsts = {"random": {page["url"] for page in sorted(pages, key=draw)[:REVIEWED]}}
    for order in ("newest", "teaching"):
        cards = ask(set(), "review", "queue", "--order", order, "--limit", str(REVIEWED))
        firsts[order] = {card["page"]["url"] for card in cards}
    reviewed = set().union(*firsts.values())
    scored = {page["url"]: page for page in pages if in_backlog(page) and page["url"] not in reviewed}
    answers = {order: ask(tagged, "suggest", *scored) for order, tagged in firsts.items()}
    return {order: mean(f1(scored[row["url"]], row["suggestions"]) for row in rows) for order, rows in answers.items()}


def main() -> None:
    options = arguments(__doc__)
    rows = []
    for corpus in options.corpus:
        rows.append(row := measure(corpus, options))
        print(f"{name_of(corpus):26}", *(f"{order} {score:.3f}" for order, score in row.items()), sep="  ", flush=True)
    print("mean", *(f"{order} {mean(row[order] for row in rows):.3f}" for order in rows[0]), sep="  ")


if __name__ == "__main__":
    main()
