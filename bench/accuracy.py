#!/usr/bin/env python3
"""Score suggestions on collections with some tags hidden, from outside: those tags never reach the program.

backlog  A scattered fifth is untagged.         starter  That fifth is scored, and only 100 pages have tags.
newest   The newest fifth is untagged.          cold     That fifth is scored, and no page has tags.

sure is the share of true tags that can be accepted in bulk at 80% precision. error is the mean gap between
confidence and precision, in ten bins. With --peers, each group of runs also gets its means over the peer's.
"""

import json
import tempfile
from collections import defaultdict
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import Any

from harness import Library, Page, arguments, draw, f1, in_backlog, key, name_of, read, report

SPLITS = ("backlog", "newest", "starter", "cold")
STARTER_PAGES = 100


def split(pages: list[Page], how: str) -> tuple[list[Page], list[Page]]:
    """The pages that keep their tags, and those that are scored."""
    if how == "newest":
        cut = len(pages) * 4 // 5
        return (pages[:cut], pages[cut:]) if all(page.get("added") for page in pages) else ([], [])
    others = sorted((page for page in pages if not in_backlog(page)), key=draw)
    return others[: {"starter": STARTER_PAGES, "cold": 0}.get(how)], [page for page in pages if in_backlog(page)]


def score(answers: list[tuple[list[str], list[Any]]]) -> dict[str, float]:
    marked = [(it["confidence"], key(it["tag"]) in map(key, wanted)) for wanted, given in answers for it in given]
    taken = right = sure = 0
    gaps = [0.0] * 10
    for confidence, equals in groupby(sorted(marked, reverse=True), key=lambda pair: pair[0]):
        for _, is_right in equals:
            taken, right = taken + 1, right + is_right
            gaps[min(9, int(confidence * 10))] += confidence - is_right
        sure = right if right >= 0.8 * taken else sure
    return {
        "f1": mean(f1(wanted, [it["tag"] for it in given]) for wanted, given in answers),
        "sure": sure / sum(len(set(map(key, wanted))) for wanted, _ in answers),
        "error": sum(map(abs, gaps)) / max(1, taken),
    }


def main() -> None:
    options = arguments(
        __doc__,
        split={"action": "append", "choices": SPLITS},
        peers={"type": Path, "help": 'JSON: {"corpus/split": {"f1": 0.5, "sure": 0.3}}'},
    )
    peers = json.loads(options.peers.read_text()) if options.peers else {}
    groups = defaultdict(dict)
    for corpus in options.corpus:
        pages = read(corpus)
        for how in options.split or SPLITS:
            tagged, scored = split(pages, how)
            if not scored:
                continue
            shown = {page["url"] for page in tagged}
            with tempfile.TemporaryDirectory() as folder:
                library = Library(Path(folder), options, corpus)
                library.load([page if page["url"] in shown else page | {"tags": []} for page in pages])
                found = library.suggest("--untagged")
            run, scores = f"{name_of(corpus)}/{how}", score([(it["tags"], found.get(it["url"], [])) for it in scored])
            groups["cold" if how == "cold" else corpus.parent.name][run] = scores
            report(run, [scores])
    for group, runs in groups.items():
        report(group, list(runs.values()))
        if peers:
            # With no tags, a peer is sure of next to nothing.
            figures = ("f1",) if group == "cold" else ("f1", "sure")
            ratios = {it: sum(runs[run][it] for run in runs) / sum(peers[run][it] for run in runs) for it in figures}
            report("  over the peer", [ratios | {"worst": min(runs[run]["f1"] / peers[run]["f1"] for run in runs)}])


if __name__ == "__main__":
    main()
